// What the title screen can offer to continue.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace shadowlight {

struct UnfinishedGame {
    std::string slot;        // its name
    std::string summary;     // "normal, level 2, turn 310"
    bool is_backup = false;  // the save itself is damaged, and this is the one before it
    std::string mode;
};

struct SaveSurvey {
    std::optional<UnfinishedGame> game;  // the latest that can be continued

    // Of the saves that are later than it:
    bool has_newer_version = false;
    std::vector<std::string> troubles;  // for the player, each naming its file
};

// `folder` is the player's data folder. Passes over the games that are being played, here or by another copy.
SaveSurvey survey_saves(const std::filesystem::path& folder);

}  // namespace shadowlight
