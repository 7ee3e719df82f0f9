#pragma once

#include "levels/level.hpp"

namespace shadowlight::levels {

inline constexpr int kOrientations = 8;

// The level mirrored and turned in one of kOrientations ways, of which 0 leaves it as it is.
Level oriented(const Level& level, int orientation);

}  // namespace shadowlight::levels
