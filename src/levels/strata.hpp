#pragma once

#include "grid/random.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// Gives the level's rock its hardness: soft and hard patches, with a grain from tile to tile.
void lay_strata(Level& level, Random& random);

}  // namespace shadowlight
