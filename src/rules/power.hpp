// Switches, generators, and what they bring to life.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

int generators_running(const Level& level);

// By the lift: the mode's number, or all that the level has if that is fewer.
int generators_needed(const World& world);
int generators_lacking(const World& world);

// Carried or fitted. None is ever lost, so this never falls.
int fuses_gained(const World& world);

// Into the switch or the generator on this cell. False if the player has none.
bool fit_fuse(World& world, Cell cell, Events& events);

// Out of a thrown switch, so that no fuse is ever lost to the lift.
void pull_fuse(World& world, Cell cell, Events& events);

}  // namespace shadowlight
