#pragma once

#include "content/modes/story.hpp"
#include "terminal/device/console.hpp"
#include "terminal/message_log.hpp"
#include "terminal/text_block.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::terminal {

// What the screen of play is made from.
struct PlayScreen {
    const rules::World& world;
    const ui::ModeFeatures& features;
    const content::Story& story;
    const MessageLog& message_log;
    std::vector<ui::Message> notices;  // from outside the game
    std::string reminder;              // of the key for help
    bool holds_beam = false;
    bool has_rulers = false;
};

// A line of messages, the map, and the HUD. On a screen the map keeps its place, so captions and any further words lie
// over its edges, away from the player. In line mode nothing is covered.
TextBlock print_play(const PlayScreen& play, ConsoleSize room);

}  // namespace shadowlight::terminal
