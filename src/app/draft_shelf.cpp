#include "app/draft_shelf.hpp"

#include <fmt/format.h>

#include <random>

#include "app/calendar.hpp"
#include "app/own_work.hpp"
#include "files/cave_file.hpp"
#include "files/entry.hpp"
#include "files/room_file.hpp"
#include "files/safe_write.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

// In a recovery copy, these headers say where the draft belongs.
constexpr const char* kOriginHeader = "unsaved-changes-to";
constexpr const char* kOriginVersionHeader = "unsaved-changes-since";

DraftKind kind_of_file(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == kRoomExtension ? DraftKind::Room : DraftKind::Map;
}

std::string extension_for(DraftKind kind) {
    return std::string(kind == DraftKind::Room ? kRoomExtension : kMapExtension);
}

std::string text_of_draft(const Draft& draft) {
    MapFile map{
        .level = level_of(draft), .mode = draft.details.mode, .has_start = find_sign(draft, kYouSign).has_value()};
    for (const auto& [name, value] : draft.details.other_headers) map.extras.push_back({name, value});
    return format_cave(map);
}

std::string text_of_copy(FiledDraft filed) {
    if (filed.file) {
        auto& headers = filed.draft.details.other_headers;
        std::string origin = std::filesystem::absolute(*filed.file).string();
        std::ranges::replace(origin, '\n', ' ');
        headers.emplace_back(kOriginHeader, origin);
        headers.emplace_back(kOriginVersionHeader, hex_of(filed.version));
    }
    return text_of_draft(filed.draft);
}

std::optional<std::string> take_header(Draft& draft, const std::string& name) {
    auto& headers = draft.details.other_headers;
    const auto header = std::ranges::find_if(headers, [&](const auto& one) { return one.first == name; });
    if (header == headers.end()) return std::nullopt;
    std::string value = header->second;
    headers.erase(header);
    return value;
}

// The last part tells apart those of one second.
std::string name_for_copy(const FiledDraft& filed) {
    constexpr std::size_t kLongestStem = 128;
    const std::string stem = filed.file ? filed.file->stem().string() : "";
    const bool will_do = !stem.empty() && stem.size() <= kLongestStem && !stem.starts_with('.');
    return fmt::format("{} {} {:04x}{}", will_do ? stem : "unsaved", local_time("%Y-%m-%d %H.%M"),
                       std::random_device()() & 0xFFFFU, extension_for(filed.draft.kind));
}

std::filesystem::path lock_of_copy(const std::filesystem::path& copy) { return std::filesystem::path(copy) += ".lock"; }

}  // namespace

std::vector<std::filesystem::path> DraftShelf::list() const {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : {maps_folder_in(folder_), rooms_folder_in(folder_)})
        for (const std::string_view extension : {kMapExtension, kRoomExtension})
            std::ranges::copy(list_drawings(folder, extension), std::back_inserter(files));
    return files;
}

std::filesystem::path DraftShelf::place_for(const std::string& name, DraftKind kind) const {
    const std::string extension = extension_for(kind);
    const std::filesystem::path folder = kind == DraftKind::Room ? rooms_folder_in(folder_) : maps_folder_in(folder_);
    return folder / (lower_case(name).ends_with(extension) ? name : name + extension);
}

bool DraftShelf::has(const std::filesystem::path& file) const {
    std::error_code unknown;  // then reading or writing it will say why
    return std::filesystem::exists(file, unknown);
}

std::uint64_t DraftShelf::version_of(const std::filesystem::path& file) const {
    try {
        return is_stream(file) ? 0 : checksum_of(read_bytes(file, kMaxMapBytes));
    } catch (const FileError&) {
        return 0;
    }
}

FiledDraft DraftShelf::read(const std::filesystem::path& file) const {
    const std::uint64_t version = version_of(file);  // first, so that a change while it is read is not missed
    MapFile map = read_draft(file);
    const Level& level = map.level;
    Draft draft{kind_of_file(file),
                {level.title, map.mode, level.scenery, level.heading},
                signs_of(level, map.has_start),
                annotations_of(level, map.has_start)};
    for (CaveHeader& header : map.extras)
        draft.details.other_headers.emplace_back(std::move(header.name), std::move(header.value));
    return {std::move(draft), map.format == MapFormat::Cave ? std::optional(file) : std::nullopt, version};
}

void DraftShelf::write(const std::filesystem::path& file, const Draft& draft) {
    if (file.parent_path().parent_path() == folder_) make_folder_for(file);
    write_with_backups(file, text_of_draft(draft));
}

FiledDraft DraftShelf::read_or_begin(const std::filesystem::path& file) const {
    std::error_code error;
    const bool is_there = std::filesystem::exists(file, error) || error;
    const bool is_blank = std::filesystem::is_regular_file(file, error) && std::filesystem::is_empty(file, error);
    if (is_there && !is_blank) return read(file);
    return {kind_of_file(file) == DraftKind::Room ? blank_room("") : blank_map(), file, version_of(file)};
}

void DraftShelf::keep_recovery_copy(FiledDraft filed) {
    await_copy();
    std::error_code unmade;  // then writing will say why
    std::filesystem::create_directories(recovery_folder(), unmade);
    while (!copy_) claim_copy(recovery_folder() / name_for_copy(filed));
    copying_ = std::async(std::launch::async, [copy = *copy_, filed = std::move(filed)] {
        make_folder_for(copy);
        write_safely(copy, text_of_copy(filed));
    });
}

void DraftShelf::drop_recovery_copy() {
    await_copy();
    if (copy_) discard(*std::exchange(copy_, std::nullopt));
    copy_lock_.reset();
    copy_failure_.reset();
}

std::vector<std::filesystem::path> DraftShelf::recoverable() const {
    std::vector<std::filesystem::path> copies;
    for (const std::string_view extension : {kMapExtension, kRoomExtension})
        for (const std::filesystem::path& copy : list_drawings(recovery_folder(), extension))
            if (!FileLock(lock_of_copy(copy)).is_refused()) copies.push_back(copy);
    return latest_first(std::move(copies));
}

FiledDraft DraftShelf::recover(const std::filesystem::path& copy) {
    Draft draft = read(copy).draft;
    drop_recovery_copy();
    if (!claim_copy(copy)) throw FileError(copy, "is open in another editor. Close that one first.");
    const std::optional<std::string> origin = take_header(draft, kOriginHeader);
    const std::uint64_t version = from_hex(take_header(draft, kOriginVersionHeader).value_or("")).value_or(0);
    return {std::move(draft), origin, version, true};
}

void DraftShelf::discard(const std::filesystem::path& copy) {
    std::error_code kept;  // then it is only offered again
    std::filesystem::remove(copy, kept);
}

std::optional<std::filesystem::path> DraftShelf::finish_recovery_copy() {
    await_copy();
    if (copy_failure_) throw FileError("the changes in the editor could not be kept. " + *copy_failure_);
    return copy_;
}

std::optional<std::string> DraftShelf::take_notice() {
    if (copying_.valid() && copying_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) await_copy();
    if (std::exchange(has_told_of_failure_, copy_failure_.has_value()) || !copy_failure_) return std::nullopt;
    return "There is no recovery copy of your changes. " + *copy_failure_;
}

bool DraftShelf::claim_copy(const std::filesystem::path& copy) {
    if (copy_lock_.emplace(lock_of_copy(copy)).is_refused()) return false;
    copy_ = copy;
    return true;
}

void DraftShelf::await_copy() {
    if (!copying_.valid()) return;
    copy_failure_.reset();
    try {
        copying_.get();
    } catch (const std::exception& error) {
        copy_failure_ = error.what();
    }
}

}  // namespace shadowlight
