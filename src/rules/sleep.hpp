#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// One that is asleep wakes kTurnsToWake turns from now, whatever happens meanwhile.
void disturb(Creature& creature, Events& events);

// It knows where the player is, and takes this turn to rise. Nothing sends it back to sleep.
void wake(const World& world, Creature& creature, Events& events);

// A turn passes for those asleep.
void wake_creatures(World& world, Events& events);

}  // namespace shadowlight
