#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

// Of a ranged weapon's shot, and a wand's bolt.
inline constexpr int kMissileReach = 10;

struct Flight {
    Cell end;  // the target's tile, or the last that it passes over
    std::optional<CreatureId> target;
};

// Where a missile would go, along the player's heading and over furniture. It meets the nearest creature in the
// player's line of sight whose tile it so much as grazes, lit or not. It enters a plant room only from a doorway.
Flight flight_of(const World& world, int reach);

struct Throw {
    int gear = 0;  // index into Mode::gear
    Flight flight;
};

bool has_throwables(const Mode& mode);

// What the player would throw now, and where. A flare falls short rather than into a chasm or a machine.
std::optional<Throw> next_throw(const World& world);

// With whatever the mode has: things to throw, a worn weapon and its ammunition, or arrows. Free if they are lacking.
Cost shoot(World& world, Events& events);

void cast_bolt(World& world, DiceRoll damage, Events& events);

}  // namespace shadowlight::rules
