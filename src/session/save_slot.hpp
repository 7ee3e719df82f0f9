// Each game has files of its own under the player's data folder: saves/NAME.save, its backup, and replays/NAME.replay.
// So a new game takes no other's place, and two running copies never write the same file.
#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/save_file.hpp"
#include "platform/file_lock.hpp"

namespace shadowlight::session {

inline constexpr std::size_t kReplaysKept = 50;

// One game's files, which no other slot can use while this one lasts.
class SaveSlot {
public:
    // A name that no game has had.
    static std::string fresh_name(const rules::World& world);
    // For a game that goes on from `world` and has none: the same world is always given the same name.
    static std::string name_for(const rules::World& world);
    // For the game that is played on from an early save of the one called `ended`. It too is always the same.
    static std::string name_after(const std::string& ended);
    // Those that have a save, the latest first.
    static std::vector<std::string> names_in(const std::filesystem::path& folder);

    // Touches nothing on the disk.
    SaveSlot(std::filesystem::path folder, std::string name) : folder_(std::move(folder)), name_(std::move(name)) {}

    const std::string& name() const { return name_; }
    std::filesystem::path save_path() const;
    std::filesystem::path replay_path() const;

    // Whether its game was won, lost or given up. That is known for as long as its replay is kept.
    bool has_ended() const;

    // False if another slot has the files.
    bool claim();

    // Writes the replay and the save or, if the game is over, removes the save. Throws FileError.
    void store(files::Snapshot snapshot);
    // Before `earlier` is played in this slot: if the save has turns that it lacks, copies the save to a name that the
    // game leaves alone, and returns that. Throws FileError.
    std::optional<std::filesystem::path> keep_turns_beyond(const files::Snapshot& earlier) const;
    // Removes the save, and leaves the replay. Throws FileError.
    void discard() const;

private:
    std::filesystem::path folder_;
    std::string name_;
    std::optional<platform::FileLock> lock_;
};

// The unfinished games on the disk.

enum class SaveState : std::uint8_t {
    Intact,
    BackedUp,  // the save is damaged, and the game goes on from the one before it
    InPlay,    // here, or in another running copy
    Damaged,
    Newer,
};

struct UnfinishedGame {
    std::string slot;  // its name
    SaveState state = SaveState::Intact;
    std::time_t saved_at = 0;
    std::string problem;  // for the player, naming the file
    // These are known only if there is a save or a backup that can be read.
    std::string mode;
    std::string summary;  // "normal, level 2, turn 310"
    std::uint64_t hash = 0;

    bool can_continue() const { return state == SaveState::Intact || state == SaveState::BackedUp; }
};

struct SaveScan {
    std::size_t count = 0;               // of saves, in any state
    std::optional<UnfinishedGame> game;  // the latest that can be continued
    // Of the saves that are later than it:
    bool has_newer_version = false;
    std::vector<std::string> problems;
};

// `folder` is the player's data folder. The first reads only as far as the game that it finds. The second reads all,
// and gives the latest first.
SaveScan scan_saves(const std::filesystem::path& folder);
std::vector<UnfinishedGame> list_unfinished_games(const std::filesystem::path& folder);

}  // namespace shadowlight::session
