// The [creature.NAME], [object.NAME] and [item.NAME] tables of a mode file.
#pragma once

#include "content/layered_table.hpp"
#include "content/mode_file.hpp"

namespace shadowlight::content {

// A plain number will do. No dice at all where the key is missing.
DiceRoll read_dice(const LayeredTable& table, std::string_view key);

// The signs of a list of items, which is written by their names.
std::string read_gear_signs(const LayeredTable& table, std::string_view key, const std::vector<rules::GearKind>& gear);

std::vector<rules::CreatureKind> read_creature_kinds(const LayeredTable& creatures,
                                                     const std::vector<rules::GearKind>& gear,
                                                     const AssetNames& asset_names);
std::vector<rules::ObjectKind> read_object_kinds(const LayeredTable& objects);
std::vector<rules::GearKind> read_gear_kinds(const LayeredTable& items, const AssetNames& asset_names);

}  // namespace shadowlight::content
