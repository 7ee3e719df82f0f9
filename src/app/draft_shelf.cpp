#include "app/draft_shelf.hpp"

#include "app/calendar.hpp"
#include "app/own_work.hpp"
#include "files/cave_file.hpp"
#include "files/room_file.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

DraftKind kind_of_file(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == kRoomExtension ? DraftKind::Room : DraftKind::Map;
}

std::string extension_for(DraftKind kind) {
    return std::string(kind == DraftKind::Room ? kRoomExtension : kMapExtension);
}

}  // namespace

std::vector<std::filesystem::path> DraftShelf::list() const {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : {maps_folder_in(folder_), rooms_folder_in(folder_), rescue_folder()})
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

FiledDraft DraftShelf::read(const std::filesystem::path& file) const {
    MapFile map = read_draft(file);
    const Level& level = map.level;
    Draft draft{
        kind_of_file(file), {level.title, map.mode, level.scenery, level.heading}, signs_of(level, map.has_start)};
    for (CaveHeader& header : map.extras)
        draft.details.other_headers.emplace_back(std::move(header.name), std::move(header.value));
    return {std::move(draft), map.format == MapFormat::Cave ? std::optional(file) : std::nullopt};
}

void DraftShelf::write(const std::filesystem::path& file, const Draft& draft) {
    MapFile map{
        .level = level_of(draft), .mode = draft.details.mode, .has_start = find_sign(draft, kYouSign).has_value()};
    for (const auto& [name, value] : draft.details.other_headers) map.extras.push_back({name, value});
    std::error_code unmade;  // then writing will say why
    if (file.parent_path().parent_path() == folder_) std::filesystem::create_directories(file.parent_path(), unmade);
    write_safely(file, format_cave(map));
}

FiledDraft DraftShelf::read_or_begin(const std::filesystem::path& file) const {
    std::error_code error;
    const bool is_there = std::filesystem::exists(file, error) || error;
    const bool is_blank = std::filesystem::is_regular_file(file, error) && std::filesystem::is_empty(file, error);
    if (is_there && !is_blank) return read(file);
    return {kind_of_file(file) == DraftKind::Room ? blank_room("") : blank_map(), file};
}

std::filesystem::path DraftShelf::rescue(const Draft& draft) {
    std::filesystem::path file =
        rescue_folder() / (local_time("unsaved %Y-%m-%d %H.%M.%S") + extension_for(draft.kind));
    write(file, draft);
    return file;
}

}  // namespace shadowlight
