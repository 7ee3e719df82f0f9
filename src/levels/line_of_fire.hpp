// Where a creature that shoots can hit. The rules and the bots both go by this.
#pragma once

#include <concepts>

#include "levels/level.hpp"

namespace shadowlight {

// Along a row or a column, over all that is low, and never at arm's length.
template <std::invocable<Cell> TileAt>
bool has_clear_shot(TileAt tile_at, Cell from, Cell target, int reach) {
    const Cell offset = target - from;
    const int distance = steps_between(from, target);
    if ((offset.x != 0 && offset.y != 0) || distance < 2 || distance > reach) return false;
    const Direction aim = direction_of(offset);
    for (Cell cell = from + aim; cell != target; cell = cell + aim)
        if (is_opaque(tile_at(cell))) return false;
    return true;
}

}  // namespace shadowlight
