// What creatures know of the player, what the beam does to them, how they wake, and the final chase.
#pragma once

#include "rules/event.hpp"

namespace shadowlight::rules {

void start_hunting(const World& world, Creature& creature);

// The player makes a sound, and those within `reach` tiles along its path come to look.
void make_noise(World& world, int reach, Events& events);

// Those that sense the player hunt; those that have lost the player for too long give up.
void alert_creatures(World& world, Events& events);

void hold_creatures(World& world, Events& events);
void burn_creatures(World& world, Events& events);

// One that is asleep wakes kTurnsToWake turns from now, whatever happens meanwhile.
void disturb(Creature& creature, Events& events);

// It knows where the player is, and takes this turn to rise. Nothing sends it back to sleep.
void wake(const World& world, Creature& creature, Events& events);

// A turn passes for those asleep.
void update_sleepers(World& world, Events& events);

// The last stretch of the last level.

// Once the player nears the last ladder, each creature that takes part wakes, quickens and comes up behind them.
void begin_chase_if_near(World& world, Events& events);

// It vanishes and reappears elsewhere: far off, or in the chase behind the player. This is what keeps a creature
// that cannot be destroyed from ever barring the way.
void dive(World& world, Creature& creature, Events& events);

}  // namespace shadowlight::rules
