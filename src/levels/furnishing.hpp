#pragma once

#include "levels/plan.hpp"

namespace shadowlight {

// Adds vaults, items and creatures to a dug level, each on a tile of its own. There is a key outside for every vault.
// False if they do not fit.
bool furnish(Level& level, const FurnishingPlan& plan, Random& random);

}  // namespace shadowlight
