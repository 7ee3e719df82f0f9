#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

// Of a ranged weapon's shot, and a wand's bolt.
inline constexpr int kMissileReach = 10;

struct Flight {
    Cell end;  // the target's tile, or the last that it passes over
    std::optional<CreatureId> target;
};

// Where a missile would go, along the player's heading and over furniture. It meets the nearest creature in the
// player's line of sight whose tile it so much as grazes, lit or not.
Flight flight_of(const World& world, int reach);

// Free if there is nothing to shoot.
Cost shoot(World& world, Events& events);

}  // namespace shadowlight
