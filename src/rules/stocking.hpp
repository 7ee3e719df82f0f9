// Fills floors with creatures and objects, drawn by their rarity.
#pragma once

#include "rules/world.hpp"

namespace shadowlight {

// None begins within this many steps of the player's arrival, if the floor has room elsewhere.
inline constexpr int kStockingClearance = 8;

// Each floor that came without creatures gets the mode's share, where the player can walk; the last gets a boss in
// its farthest place. No unique creature or artefact is made twice.
void stock_floors(World& world);

Object make_object(const Mode& mode, int kind, Random& random);

// By rarity, of the kinds that suit the level and of which there may be any number. Containers hold no containers.
std::optional<int> draw_common_creature(const Mode& mode, int level_number, Random& random);
std::optional<int> draw_contents(const Mode& mode, int level_number, Random& random);

}  // namespace shadowlight
