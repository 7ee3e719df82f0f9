// Which creatures there are, and where they turn up.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

bool is_blocked_by_creature(const World& world, Cell cell);

// An idle creature with a new id. Throws std::invalid_argument if the mode has no kind with the spawn's sign.
Creature make_creature(World& world, const Spawn& spawn);

// Moves it to a random floor tile more than `clearance` steps from the player, and it forgets the hunt.
// False if there is no such tile.
bool send_away(World& world, Creature& creature, int clearance);

// Leaves the player some room on arriving at a level.
void clear_arrival(World& world);

// By chance, replaces one of the creatures that the level has lost.
void replenish_creatures(World& world, Events& events);

}  // namespace shadowlight
