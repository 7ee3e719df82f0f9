#pragma once

#include "levels/level.hpp"

namespace shadowlight {

// What a player has to get about with. Bulkheads open, and seams break, for anyone.
struct Mobility {
    bool leaps = false;
    bool opens_locks = false;   // gates and doors
    bool has_power = false;     // for shutters
    bool cuts_corners = false;  // may squeeze between two tiles that are in the way
};

// 1 on each tile that the player can come to stand on from `source`. Every such move can also be made backwards.
Grid<std::uint8_t> reach_from(const Level& level, Cell source, Mobility mobility);

// Whether the cell can be stood on or, if it is furniture, stood beside.
bool is_within_reach(const Level& level, const Grid<std::uint8_t>& reach, Cell cell);

}  // namespace shadowlight
