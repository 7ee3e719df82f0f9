#pragma once

#include "terminal/commentary.hpp"
#include "terminal/device/console.hpp"
#include "ui/contents.hpp"

namespace shadowlight {

// What the screen of play is made from.
struct PlayInText {
    const World& world;
    const Contents& contents;
    const Commentary& commentary;
    std::vector<Message> notices;  // from outside the game
    std::string reminder;          // of the key for help
    bool holds_beam = false;
    bool has_rulers = false;
};

// A line of messages, the map, and the HUD. On a screen the map keeps its place, so captions and any further words lie
// over its edges, away from the player. In line mode nothing is covered.
Print print_play(const PlayInText& play, PrintRoom room);

}  // namespace shadowlight
