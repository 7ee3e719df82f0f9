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

// An arrow, a shot, a bolt or something thrown.
struct Missile {
    Item item;
    std::vector<DiceRoll> damage;
    Flight flight;
};

bool has_throwables(const Mode& mode);

// What Shoot would send now, and where: the first thing to throw, or else ammunition for the worn weapon, or else an
// arrow. A flare falls short rather than into a chasm or a machine.
std::optional<Missile> next_missile(const World& world);

// Free if there is nothing to shoot.
Cost shoot(World& world, Events& events);
void cast_bolt(World& world, const Item& wand, Events& events);

}  // namespace shadowlight::rules
