#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

// How many a pack holds of the gear with this sign, or of all gear with this effect.
int count_in_pack(const Mode& mode, const std::vector<Stack>& pack, char sign);
int count_in_pack(const Mode& mode, const std::vector<Stack>& pack, Effect effect);

bool has_recipes(const Mode& mode);
bool can_craft(const Mode& mode, const std::vector<Stack>& pack, const GearKind& kind);

// Free if there is no such recipe, or a part of it is lacking.
Cost craft(World& world, char sign, Events& events);

}  // namespace shadowlight
