// Items on the ground: how they come there, and who takes them.
#pragma once

#include <string_view>
#include <vector>

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

Item make_item(const Mode& mode, int kind, Random& random);

// Lays out the items that a level has by sign. One that the mode lacks is left out.
void place_items(World& world, Floor& floor, const std::vector<levels::Spawn>& spawns);

// A new item of the named kind falls on the cell, if the mode has one.
void spill(World& world, Cell cell, std::string_view name, Events& events);

// The pile on a tile, from the top down: the order in which Verb::Take counts.
std::vector<Item> pile_at(const Floor& floor, Cell cell);

// Takes from the pile under the player all that there is room for, top first; and then its supplies, as they were laid.
void pick_up(World& world, Events& events);
Cost take_from_pile(World& world, int place, Events& events);

// The creature has come to a tile, and takes or smashes what lies there if that is its way. It leaves supplies, and
// artefacts do not break.
void loot_or_smash_pile(World& world, Creature& creature, Events& events);

}  // namespace shadowlight::rules
