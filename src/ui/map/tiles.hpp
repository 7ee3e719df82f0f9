// The tiles of a level as the map inks them. Nothing here needs a game in progress.
#pragma once

#include <optional>

#include "levels/level.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight {

// Nothing for rock and bare floor.
std::optional<Symbol> symbol_of(Tile tile, Scenery scenery);

// Only what is on the floor, or is missing from it. A chasm joins those beside it, and a door lies along its wall.
void draw_tile_sign(Canvas& canvas, const Level& level, Cell cell, Rect square);

// A built wall in section. Its hatching runs on into the next.
void hatch_wall(Canvas& canvas, Rect square);

// The whole of a tile: its wall or its floor, and its sign.
void draw_tile(Canvas& canvas, const Level& level, Cell cell, Rect square);
// The same, of one that stands alone.
void draw_tile(Canvas& canvas, Tile tile, Scenery scenery, Rect square);

}  // namespace shadowlight
