#include "run/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <random>

#include "files/file_error.hpp"

namespace shadowlight {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSlotPrefix = "run-";  // a replay that the player has renamed is never removed

// The latest first.
std::vector<fs::path> files_in(const fs::path& folder, std::string_view prefix, std::string_view extension) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code error;
    for (fs::directory_iterator file(folder, error); !error && file != fs::directory_iterator();
         file.increment(error)) {
        std::error_code vanished;
        if (file->path().filename().string().starts_with(prefix) && file->path().extension() == extension)
            dated.emplace_back(file->last_write_time(vanished), file->path());
    }
    std::ranges::sort(dated, std::greater<>());
    std::vector<fs::path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& file) { return file.second; });
    return paths;
}

void remove_all_but_latest(std::size_t kept, const std::vector<fs::path>& files) {
    std::error_code ignored;
    for (std::size_t index = kept; index < files.size(); ++index) fs::remove(files[index], ignored);
}

}  // namespace

std::string SaveSlot::fresh_name(const World& world) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now));
    return fmt::format("{}{}-{}-{:08x}", kSlotPrefix, date.data(), world.mode.name, std::random_device()());
}

std::vector<std::string> SaveSlot::names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::path& file : files_in(folder / "saves", "", ".save")) names.push_back(file.stem().string());
    return names;
}

fs::path SaveSlot::save_path() const { return folder_ / "saves" / (name_ + ".save"); }

fs::path SaveSlot::replay_path() const { return folder_ / "replays" / (name_ + ".replay"); }

bool SaveSlot::claim() {
    std::error_code ignored;  // the writing that follows will say what is wrong
    for (const fs::path& file : {save_path(), replay_path()}) fs::create_directories(file.parent_path(), ignored);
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

void SaveSlot::discard() const { remove_save(save_path()); }

void SaveSlot::store(Snapshot snapshot) {
    if (!claim()) throw FileError(save_path(), "is in use by another copy of the game.");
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
