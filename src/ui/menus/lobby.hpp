#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/scores.hpp"
#include "rules/story.hpp"
#include "settings/settings.hpp"
#include "ui/request.hpp"

namespace shadowlight {

struct DifficultyOffer {
    std::string name;
    std::string note;
};

struct ModeOffer {
    std::string name;
    std::string note;
    std::vector<DifficultyOffer> difficulties;  // never empty
};

// The unfinished game that is on the disk.
struct SaveOffer {
    bool can_continue = false;
    std::string summary;  // of the game that would be continued
    std::string problem;  // if the latest save is damaged or too new
    bool is_backup = false;
};

// What the pages of the menus know, and share.
struct Lobby {
    const Story& story;
    Settings& settings;
    std::vector<ModeOffer> modes;  // never empty
    NewGame next{.mode = "escape", .difficulty = "normal"};
    SaveOffer save;
    bool is_watching = false;   // a bot or a replay, which is not saved
    std::vector<Relic> relics;  // found in this game, in the order of the story
    ScoreBook scores;
    std::optional<ScoreEntry> result;  // of the game that has just ended, if it may enter the scores
    std::function<bool(char32_t)> can_draw;
    std::vector<std::string> sound_devices;
};

}  // namespace shadowlight
