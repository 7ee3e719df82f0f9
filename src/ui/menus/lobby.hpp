#pragma once

#include <string>
#include <vector>

#include "rules/story.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// What the pages of the menus know, and share.
struct Lobby {
    const Story& story;
    Settings& settings;
    std::vector<std::string> difficulties;
    std::string difficulty = "normal";  // of the next game
    std::vector<Relic> relics;          // found in this game, in the order of the story
    std::vector<std::string> sound_devices;
};

}  // namespace shadowlight
