// What `map` prints about a level, each as JSON with no line end.
#pragma once

#include <string>

#include "files/map_file.hpp"

namespace shadowlight {

// Its size, and its counts of open tiles, rooms and exits.
std::string level_summary(const MapFile& map);

// A list of rows, with null where no path from `from` reaches. In steps.
std::string walk_distance_rows(const Level& level, Cell from);

// The same, in the turns that a creature takes which digs.
std::string tunnel_distance_rows(const Level& level, Cell from);

// The same, in tiles along a sound's path.
std::string sound_distance_rows(const Level& level, Cell from);

}  // namespace shadowlight
