// Fills floors with creatures and items, drawn by their rarity.
#pragma once

#include <string_view>

#include "rules/world.hpp"

namespace shadowlight::rules {

// None begins within this many steps of the player's arrival, if the floor has room elsewhere.
inline constexpr int kStockingClearance = 8;

// Each floor that came without creatures gets the mode's share of those, and likewise of items, where the player can
// walk; the last gets a boss in its farthest place. No unique creature or artefact is drawn twice.
void stock_floors(World& world);
// The other way about: a level that would begin as the player's now stands.
levels::Level snapshot_level(const World& world);

// The index of the kind, whatever the case of its name. Of two so named, it is one that a map has no sign for.
std::optional<int> item_for_map_name(const Mode& mode, std::string_view name);

// By rarity, of the kinds that suit the level and of which there may be any number. Containers hold no containers.
std::optional<int> pick_common_creature(const Mode& mode, int level_number, Random& random);
std::optional<int> pick_container_contents(const Mode& mode, int level_number, Random& random);

}  // namespace shadowlight::rules
