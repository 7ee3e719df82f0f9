#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

// Turns the player and tries the step, with all that comes of it: a bump, a gate, an item, an exit.
Cost take_step(World& world, const Step& command, Events& events);

}  // namespace shadowlight
