#include "levels/exits.hpp"

namespace shadowlight {

std::vector<Cell> find_tiles(const Level& level, Tile tile) {
    return level.tiles.area().cells_where([&](Cell cell) { return level.tiles[cell] == tile; });
}

std::optional<Cell> find_tile(const Level& level, Tile tile) {
    const std::vector<Cell> cells = find_tiles(level, tile);
    return cells.empty() ? std::nullopt : std::optional(cells.front());
}

void place_exit(Level& level, Cell cell, Tile exit) {
    Area::around(cell, 1).for_each_cell([&](Cell near) {
        if (level.tile_at(near) == Tile::Rock) level.tiles[near] = Tile::Floor;
    });
    level.tiles[cell] = exit;
}

Direction most_open_direction(const Level& level, Cell cell) {
    return *std::ranges::max_element(kStraightDirections, {}, [&](Direction direction) {
        int run = 0;
        for (Cell next = cell + direction; level.tile_at(next) == Tile::Floor; next = next + direction) ++run;
        return run;
    });
}

Direction longest_view(const Level& level, Cell cell) {
    const auto is_clear = [&](Cell from, Cell to) {
        return level.tile_at(to) == Tile::Floor &&
               (is_open(level.tile_at({from.x, to.y})) || is_open(level.tile_at({to.x, from.y})));
    };
    return *std::ranges::max_element(kDirections, {}, [&](Direction direction) {
        Cell end = cell;
        while (is_clear(end, end + direction)) end = end + direction;
        return squared_distance(cell, end);
    });
}

}  // namespace shadowlight
