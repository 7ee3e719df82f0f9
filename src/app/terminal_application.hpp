#pragma once

#include "app/cli/options.hpp"
#include "session/session.hpp"

namespace shadowlight::app {

// The game in a terminal, from launch to exit, through any number of games.
// `session` is the game that the options name. Throws if their game may have been lost.
void play_in_terminal(const PlayOptions& options, session::Session session);

}  // namespace shadowlight::app
