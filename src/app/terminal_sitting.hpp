#pragma once

#include "app/options.hpp"
#include "run/run.hpp"

namespace shadowlight {

// A player at a terminal, from launch to leaving, through as many games as they like.
// `run` is the game that the options name. Throws if their game may have been lost.
void play_in_terminal(const PlayOptions& options, Run run);

}  // namespace shadowlight
