// The player's steps, leaps and sprints.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

void stand_on(World& world, Cell cell);

// What lies on the player's tile.
void pick_up(World& world, Events& events);

// However the player has got there: they take what lies on it, and go on if it is an exit.
void come_to(World& world, Cell cell, Events& events);

// Turns the player and tries the step, with all that comes of it: a bump, an attack, a lock, an item, an exit.
Cost take_step(World& world, const Step& command, Events& events);

}  // namespace shadowlight
