// The unfinished games on the disk.
#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace shadowlight {

enum class SaveState : std::uint8_t {
    Sound,
    BackedUp,  // the save is damaged, and the game goes on from the one before it
    InPlay,    // here, or in another running copy
    Damaged,
    Newer,
};

struct UnfinishedGame {
    std::string slot;  // its name
    SaveState state = SaveState::Sound;
    std::time_t saved_at = 0;
    std::string trouble;  // for the player, naming the file
    // These are known only if there is a save or a backup that can be read.
    std::string mode;
    std::string summary;  // "normal, level 2, turn 310"
    std::uint64_t hash = 0;

    bool can_go_on() const { return state == SaveState::Sound || state == SaveState::BackedUp; }
};

struct SaveSurvey {
    std::size_t count = 0;               // of saves, in any state
    std::optional<UnfinishedGame> game;  // the latest that can be continued
    // Of the saves that are later than it:
    bool has_newer_version = false;
    std::vector<std::string> troubles;
};

// `folder` is the player's data folder. The first reads only as far as the game that it finds. The second reads all,
// and gives the latest first.
SaveSurvey survey_saves(const std::filesystem::path& folder);
std::vector<UnfinishedGame> list_unfinished_games(const std::filesystem::path& folder);

}  // namespace shadowlight
