// What items do: at once, or for a while as buffs.
#pragma once

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

// What the item does when it is used, wherever it came from.
void apply_effect(World& world, const Item& item, Events& events);

// Sanity, up to full.
void restore_sanity(World& world, int sanity);

// What the buffs with this effect make of a hundred.
int buff_percent(const World& world, Effect effect);

// Whether creatures and traps stand still.
bool is_frozen(const World& world);

void expire_buffs(World& world, Events& events);

}  // namespace shadowlight::rules
