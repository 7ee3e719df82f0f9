#pragma once

#include "rules/world.hpp"

namespace shadowlight {

// Whether it could strike from where it is.
bool can_reach_player(const World& world, const Creature& creature);

// Where the creature's temper takes it this turn, which may be where it is. May draw on the world's random numbers.
Cell choose_move(World& world, const Creature& creature);

}  // namespace shadowlight
