#include "run/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <random>

#include "files/file_error.hpp"
#include "files/safe_write.hpp"
#include "files/text_file.hpp"
#include "rules/hash.hpp"

namespace shadowlight {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSlotPrefix = "run-";  // a replay that the player has renamed is never removed

// The latest first.
std::vector<fs::path> files_in(const fs::path& folder, std::string_view prefix, std::string_view extension) {
    std::vector<fs::path> files = list_files(folder, extension);
    std::erase_if(files, [&](const fs::path& file) { return !file.filename().string().starts_with(prefix); });
    return latest_first(std::move(files));
}

void remove_all_but_latest(std::size_t kept, const std::vector<fs::path>& files) {
    std::error_code ignored;
    for (std::size_t index = kept; index < files.size(); ++index) fs::remove(files[index], ignored);
}

// A saved replay ends on a hash, which every replay that goes on from it has in the same place.
bool leads_to(const Replay& first, const Replay& second) {
    const std::size_t count = first.moves.size();
    return count <= second.moves.size() && (count == 0 || first.moves.back().hash == second.moves[count - 1].hash);
}

}  // namespace

std::string SaveSlot::fresh_name(const World& world) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now));
    return fmt::format("{}{}-{}-{:08x}", kSlotPrefix, date.data(), world.mode.name, std::random_device()());
}

std::string SaveSlot::name_for(const World& world) {
    return fmt::format("{}{}-{}", kSlotPrefix, world.mode.name, hex_of(hash_of(world)));
}

std::string SaveSlot::name_after(const std::string& ended) {
    return fmt::format("{}-{}", ended.substr(0, ended.rfind('-')), hex_of(checksum_of(ended)));
}

std::vector<std::string> SaveSlot::names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::path& file : files_in(folder / "saves", "", ".save")) names.push_back(file.stem().string());
    return names;
}

fs::path SaveSlot::save_path() const { return folder_ / "saves" / (name_ + ".save"); }

fs::path SaveSlot::replay_path() const { return folder_ / "replays" / (name_ + ".replay"); }

bool SaveSlot::has_ended() const {
    std::error_code unknown;
    return fs::exists(replay_path(), unknown) && !fs::exists(save_path(), unknown);
}

bool SaveSlot::claim() {
    std::error_code ignored;  // storing will say what is wrong
    fs::create_directories(save_path().parent_path(), ignored);
    if (lock_) return true;
    if (lock_.emplace(save_path().replace_extension(".lock")).is_refused()) {
        lock_.reset();
        return false;
    }
    // A copy that was killed may have left drafts.
    for (const fs::path& file : {save_path(), replay_path()})
        remove_all_but_latest(0, files_in(file.parent_path(), file.filename().string(), ".part"));
    return true;
}

std::optional<fs::path> SaveSlot::keep_turns_beyond(const Snapshot& earlier) const {
    std::string bytes;
    Snapshot kept;
    try {
        bytes = read_bytes(save_path(), kSaveFormat.max_bytes);
        kept = parse_save(bytes, save_path());
    } catch (const FileError&) {
        return std::nullopt;  // there is none, or it is one that write_save keeps by itself
    }
    if (leads_to(kept.replay, earlier.replay)) return std::nullopt;
    fs::path copy = save_path() += fmt::format(".turn-{}-{}", kept.world.turn, hex_of(hash_of(kept.world)));
    write_safely(copy, bytes);
    return copy;
}

void SaveSlot::discard() const { remove_save(save_path()); }

void SaveSlot::store(Snapshot snapshot) {
    for (const fs::path& file : {save_path(), replay_path()}) make_folder_for(file);
    if (!claim()) throw FileError(save_path(), "is in use by another copy of the game.");
    snapshot.id = name_;
    Replay replay = snapshot.replay;
    if (snapshot.world.over) {
        remove_save(save_path());
    } else {
        write_save(save_path(), std::move(snapshot));
    }
    write_replay(replay_path(), std::move(replay));
    remove_all_but_latest(kReplaysKept, files_in(replay_path().parent_path(), kSlotPrefix, ".replay"));
}

}  // namespace shadowlight
