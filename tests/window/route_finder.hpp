#pragma once

#include <string>
#include <vector>

#include "rules/command.hpp"
#include "rules/world.hpp"

namespace shadowlight {

// A key of the default keymap, as xdotool names it, and the command that it should give.
struct Keystroke {
    std::string key;
    rules::Command command;
};

// Keystrokes that win the game, found by trying them on copies of the world. Empty if none were found.
std::vector<Keystroke> find_winning_route(const rules::World& world);

}  // namespace shadowlight
