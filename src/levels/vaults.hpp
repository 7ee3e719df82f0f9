// Adds vaults, items and creatures to a level that has been dug.
#pragma once

#include "grid/random.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// Digs up to `count` vaults off the level's floor, and returns the inside of each.
// A vault's wall is whole but for its gate, corners included, so that no diagonal step gets in.
std::vector<Area> dig_vaults(Level& level, int count, Random& random);

}  // namespace shadowlight
