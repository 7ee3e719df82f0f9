#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

void stand_on(World& world, Cell cell);

// The item on the player's tile, if there is one.
void pick_up(World& world, Events& events);

// Turns the player and tries the step, with all that comes of it: a bump, a lock, an item, an exit.
Cost take_step(World& world, const Step& command, Events& events);

}  // namespace shadowlight
