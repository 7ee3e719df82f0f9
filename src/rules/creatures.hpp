// What creatures know of the player, what the beam does to them, how they wake, and the final chase.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

void start_hunting(const World& world, Creature& creature);

// The player makes a sound, and those within `reach` tiles along its path come to look.
void make_noise(World& world, int reach, Events& events);

// Those that sense the player hunt; those that have lost the player for too long give up.
void alert_creatures(World& world, Events& events);

void hold_creatures(World& world, Events& events);
void burn_creatures(World& world, Events& events);

}  // namespace shadowlight
