// The [creature.NAME], [object.NAME] and [item.NAME] tables of a mode file.
#pragma once

#include "files/layered_table.hpp"
#include "files/wardrobe.hpp"

namespace shadowlight {

std::vector<CreatureKind> creature_kinds_in(const LayeredTable& creatures, const Wardrobe& wardrobe);
std::vector<ObjectKind> object_kinds_in(const LayeredTable& objects);
std::vector<GearKind> gear_kinds_in(const LayeredTable& items, const Wardrobe& wardrobe);

}  // namespace shadowlight
