#pragma once

#include "rules/event.hpp"

namespace shadowlight {

int ticks_per_act_of(const World& world, const Creature& creature);

// Runs the clock on by one turn. Each creature that is awake acts whenever its time comes, earliest first, and on a
// tie the oldest first.
void move_creatures(World& world, Events& events);

}  // namespace shadowlight
