#pragma once

#include "grid/area.hpp"
#include "rules/perception.hpp"
#include "terminal/print.hpp"

namespace shadowlight {

// The part of the level to show in so many columns and rows: all of it if it fits, or else what is round the player.
// Where nothing is remembered, it keeps the player in the middle, so that the edges give nothing away.
Area map_window(const World& world, int columns, int rows);

// What the player knows of that area, a glyph to a tile.
Print print_map(const World& world, const Perception& perception, const Area& area);

// What `with_rulers` adds.
inline constexpr int kRulerColumns = 5;
inline constexpr int kRulerRows = 2;

// With each row's number before it, and the columns' numbers above.
Print with_rulers(const Print& map, const Area& area);

}  // namespace shadowlight
