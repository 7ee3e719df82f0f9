#pragma once

#include "app/options.hpp"
#include "run/run.hpp"

namespace shadowlight {

// The game in a terminal, from launch to exit, through any number of games.
// `session` is the game that the options name. Throws if their game may have been lost.
void play_in_terminal(const PlayOptions& options, Run run);

}  // namespace shadowlight
