// Which creatures there are, and where they turn up.
#pragma once

#include "rules/event.hpp"
#include "rules/free_haunts.hpp"

namespace shadowlight {

// The solid creature on `cell`, if there is one.
Creature* creature_blocking(World& world, Cell cell);

// By the player, or by a solid creature.
bool is_taken(const World& world, Cell cell);

// A creature, idle or asleep, with a new id. Throws std::invalid_argument if the mode has no kind with the spawn's
// sign.
Creature make_creature(World& world, const Spawn& spawn);

// The same for the kind with this index, its dice rolled with `random`.
Creature make_creature_of(World& world, int kind_index, Cell cell, Random& random);

// A level ready for play, with its creatures.
Floor make_floor(World& world, Level level);

// Moves it to a random floor tile more than `clearance` steps from the player. Unless it is smart or telepathic, it
// forgets the hunt. False if there is no such tile.
bool send_away(World& world, Creature& creature, int clearance);

// Leaves the player some room on arriving at a level.
void clear_arrival(World& world);

// By chance, replaces one of the creatures that the level has lost.
void replenish_creatures(World& world, Events& events);

}  // namespace shadowlight
