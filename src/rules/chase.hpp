// The last stretch of the last level.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// Once the player nears the last ladder, each creature that takes part wakes, quickens and comes up behind them.
void begin_chase_if_near(World& world, Events& events);

// It vanishes and reappears elsewhere: far off, or in the chase behind the player. This is what keeps a creature
// that cannot be destroyed from ever barring the way.
void dive(World& world, Creature& creature, Events& events);

}  // namespace shadowlight
