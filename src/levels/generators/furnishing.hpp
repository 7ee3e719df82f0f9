// Adds vaults, items and creatures to a level that has been dug.
#pragma once

#include "grid/random.hpp"
#include "levels/level.hpp"
#include "levels/plan.hpp"

namespace shadowlight::levels {

// Digs up to `count` vaults off the level's floor, and returns the inside of each.
// A vault's wall is whole but for its gate, corners included, so that no diagonal step gets in.
std::vector<Area> dig_vaults(Level& level, int count, Random& random);

// Adds vaults, items and creatures to a dug level, each on a tile of its own. There is a key outside for every vault.
// False if they do not fit.
bool furnish(Level& level, const FurnishingPlan& plan, Random& random);

}  // namespace shadowlight::levels
