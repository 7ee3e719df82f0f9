// Finding and placing a level's start and exits.
#pragma once

#include "levels/level.hpp"

namespace shadowlight {

// The first such tile in reading order.
std::optional<Cell> find_tile(const Level& level, Tile tile);

// All of them, in reading order.
std::vector<Cell> find_tiles(const Level& level, Tile tile);

// Puts a ladder or a hatch in the middle of 3x3 open tiles, so that it never blocks a passage.
void place_exit(Level& level, Cell cell, Tile exit);

// The straight direction with the longest run of floor from `cell`.
Direction most_open_direction(const Level& level, Cell cell);

// Of all eight, the direction in which floor runs farthest from `cell`, with no squeeze and no exit in the way.
Direction longest_view(const Level& level, Cell cell);

}  // namespace shadowlight
