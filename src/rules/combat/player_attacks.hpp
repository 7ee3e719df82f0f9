// The player's attacks, and what they do to creatures.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

// Gives whether it hit. A creature that is killed is gone from the floor, and to kill the last floor's boss wins.
bool roll_attack(World& world, CreatureId target, CreatureHurt::How how, const std::vector<DiceRoll>& dice,
                 Events& events);

// With the player's weapon or bare hands, at a creature beside them. In a mode that strikes, a hit drives it back.
void attack(World& world, CreatureId target, Events& events);

// Moves the creature a tile, if there is room for it. That breaks off its warning. One that cannot fly is killed by a
// chasm.
bool shove(World& world, CreatureId target, Direction direction, Events& events);

// Of the three tiles ahead, the one nearest the heading that has a creature on it; or else a fixture that breaks; or
// nothing.
std::optional<Cell> strike_target(const World& world);

// A swing at the air takes its turn too, unless the only blow that counts is a step into a creature.
Cost strike_ahead(World& world, Events& events);

}  // namespace shadowlight::rules
