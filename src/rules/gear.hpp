// Gear: carrying, using and crafting it, and what creatures and seams drop.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

std::vector<Stack> empty_pack(const Mode& mode);

// It works at once, begins to work, or goes in the pack, as its effect says.
void take_gear(World& world, char sign);

// Uses up one from the first stack in the pack that has any and whose effect passes `test`. Gives its index in the
// mode's gear.
std::optional<int> spend_gear(World& world, bool (*test)(Effect));

// The same, but only says which it would be.
std::optional<int> first_gear(const World& world, bool (*test)(Effect));

// Puts one back on the first stack whose effect passes `test`.
void regain_gear(World& world, bool (*test)(Effect));

// Moves a defence, or a thing to throw, to the front of the pack.
void prefer_gear(World& world, char sign, Events& events);

// What the boons with this effect make of a hundred.
int percent_from(const World& world, Effect effect);

// Whether creatures and traps stand still.
bool is_frozen(const World& world);

void wear_off_boons(World& world, Events& events);

}  // namespace shadowlight
