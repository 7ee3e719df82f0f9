#pragma once

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

bool has_recipes(const Mode& mode);

// How many of the ingredient are stacked.
int count_of(const Mode& mode, const Inventory& inventory, const Ingredient& part);
bool can_craft(const Mode& mode, const Inventory& inventory, const ItemKind& kind);

// The first kind with this effect that has a recipe; or null.
const ItemKind* craftable_with(const Mode& mode, Effect effect);

// What the last of this kind that was gained has just made it possible to craft; or null.
const ItemKind* newly_craftable(const World& world, int part);

// Free if there is no such recipe, or a part of it is lacking.
Cost craft(World& world, char sign, Events& events);

}  // namespace shadowlight::rules
