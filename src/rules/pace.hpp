#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// How long the player's turn lasts for creatures and traps.
int ticks_of_turn(const World& world);

int ticks_per_act_of(const World& world, const Creature& creature);

// Runs the clock on by one turn. Each creature that is awake acts whenever its time comes, earliest first, and on a
// tie the oldest first.
void move_creatures(World& world, Events& events);

}  // namespace shadowlight
