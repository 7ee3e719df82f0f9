// The [creature.NAME], [object.NAME] and [item.NAME] tables of a mode file.
#pragma once

#include "files/layered_table.hpp"
#include "files/wardrobe.hpp"

namespace shadowlight {

// A plain number will do. No dice at all where the key is missing.
DiceRoll dice_in(const LayeredTable& table, std::string_view key);

// The signs of a list of items, which is written by their names.
std::string gear_signs_in(const LayeredTable& table, std::string_view key, const std::vector<GearKind>& gear);

std::vector<CreatureKind> creature_kinds_in(const LayeredTable& creatures, const std::vector<GearKind>& gear,
                                            const Wardrobe& wardrobe);
std::vector<ObjectKind> object_kinds_in(const LayeredTable& objects);
std::vector<GearKind> gear_kinds_in(const LayeredTable& items, const Wardrobe& wardrobe);

}  // namespace shadowlight
