#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

// The only way that the world changes. Once the game is over, nothing happens.
Events step(World& world, const Command& command);

}  // namespace shadowlight::rules
