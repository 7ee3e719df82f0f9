// What `map` prints about a level, each as JSON with no line end.
#pragma once

#include <string>

#include "levels/level.hpp"

namespace shadowlight {

// Its size, and its counts of open tiles, rooms and exits.
std::string level_summary(const Level& level);

// A list of rows, with null where no path from `from` reaches. In steps.
std::string walk_distance_rows(const Level& level, Cell from);

// The same, in tiles along a sound's path.
std::string sound_distance_rows(const Level& level, Cell from);

}  // namespace shadowlight
