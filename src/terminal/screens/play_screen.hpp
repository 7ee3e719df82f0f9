#pragma once

#include "rules/player/perception.hpp"
#include "terminal/device/console.hpp"
#include "terminal/message_log.hpp"
#include "terminal/text_block.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::terminal {

// What the screen of play is made from.
struct PlayScreen {
    const rules::World& world;
    const ui::ModeFeatures& contents;
    const MessageLog& message_log;
    std::vector<ui::Message> notices;  // from outside the game
    std::string reminder;              // of the key for help
    bool holds_beam = false;
    bool has_rulers = false;
};

// A line of messages, the map, and the HUD. On a screen the map keeps its place, so captions and any further words lie
// over its edges, away from the player. In line mode nothing is covered.
TextBlock print_play(const PlayScreen& play, ConsoleSize room);

// The HUD: the meters and the heading on its first line, and under them all else that this game counts.
// That takes a second line, and more only if it must. `reminder` goes at the end, if there is room for it.
TextBlock print_status(const rules::World& world, const rules::Perception& perception, const ui::ModeFeatures& contents,
                       bool holds_beam, std::string_view reminder, int columns);

}  // namespace shadowlight::terminal
