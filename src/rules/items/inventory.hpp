// What is done with objects, by the player and by creatures.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

// The pile on a tile, from the top down: the order in which Verb::Take counts.
std::vector<Object> pile_at(const Floor& floor, Cell cell);

// Takes from the pile under the player, top first, all that there is room for.
void pick_up_pile(World& world, Events& events);

Cost handle(World& world, Handle command, Events& events);

// The creature has come to a tile, and takes or smashes what lies there if that is its way. Artefacts do not break.
void loot_or_smash_pile(World& world, Creature& creature, Events& events);

}  // namespace shadowlight::rules
