// A mode's counted items: the pack, the boons that they give, crafting and salvage.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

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
void select_gear(World& world, char sign, Events& events);

// What the boons with this effect make of a hundred.
int boon_percent(const World& world, Effect effect);

// Whether creatures and traps stand still.
bool is_frozen(const World& world);

void expire_boons(World& world, Events& events);

// How many a pack holds of the gear with this sign, or of all gear with this effect.
int count_in_pack(const Mode& mode, const std::vector<Stack>& pack, char sign);
int count_in_pack(const Mode& mode, const std::vector<Stack>& pack, Effect effect);

bool has_recipes(const Mode& mode);
bool can_craft(const Mode& mode, const std::vector<Stack>& pack, const GearKind& kind);

// Free if there is no such recipe, or a part of it is lacking.
Cost craft(World& world, char sign, Events& events);

// What creatures and seams leave.

// One of its kind's drops: where it died, or on the nearest ground. Over the middle of a chasm it is lost.
void drop_salvage(World& world, const Creature& creature, Events& events);

// Loudly. What it held lies where it stood.
void break_seam(World& world, Cell seam, Events& events);

}  // namespace shadowlight::rules
