// The player's side of a fight with dice.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

// Whether the beam, or the player's worn light, is on the cell.
bool is_in_light(const World& world, Cell cell);

// Each may kill the creature, which is then gone from the floor; and killing the last floor's boss wins the game.
void attack(World& world, CreatureId target, Events& events);
void cast_bolt(World& world, DiceRoll damage, Events& events);

// With the worn ranged weapon and the first ammunition carried. Free if either is lacking.
Cost loose_missile(World& world, Events& events);

}  // namespace shadowlight
