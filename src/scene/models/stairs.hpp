// Winding stairs, about the middle of their tile's floor. Neither is in the way of a head that crosses the tile.
#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

// The steps that are as high as the eye are toward -z.
void add_stair_up(const Modeller& model);
// Its first step is toward -z.
void add_stair_down(const Modeller& model);

}  // namespace shadowlight
