// From one level to another.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// The player has just stepped off `from`: on to a ladder or a hatch, or through a door.
void pass_on_if_at_exit(World& world, Cell from, Events& events);

// Free if the player is on no stair that leads that way.
Cost take_stair(World& world, Climb climb, Events& events);

// In an endless game, adds the next level's chamber to this one's grid, without its creatures.
void dig_next_chamber(World& world, Events& events);

}  // namespace shadowlight
