#pragma once

#include "bots/bot.hpp"

namespace shadowlight::bots {

// Searches the whole of a one-level game of Long Night for commands that win it, on low beam and without a touch.
// They turn only by sweeping the beam, as a player in first person must.
std::optional<Commands> solve_maze(const rules::World& start);

}  // namespace shadowlight::bots
