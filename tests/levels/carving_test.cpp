#include "levels/generators/carving.hpp"

#include "support/catch.hpp"

namespace shadowlight::levels {
namespace {

// Sweeps the whole level until a sweep finds nothing.
void widen_cracks_plainly(Grid<Tile>& tiles) {
    for (Grid<Tile> before; before != tiles;) {
        before = tiles;
        Area{{1, 1}, tiles.area().last - Cell{2, 2}}.for_each_cell([&](Cell corner) {
            const auto at = [&](int x, int y) -> Tile& { return tiles[corner + Cell{x, y}]; };
            if (at(0, 0) == at(1, 1) && at(1, 0) == at(0, 1) && at(0, 0) != at(1, 0)) at(0, 0) = at(1, 0) = Tile::Floor;
        });
    }
}

}  // namespace

TEST_CASE("cracks are widened as sweeps of the whole level would widen them") {
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        Level level{.tiles = Grid<Tile>(20, 16)};
        for (Tile& tile : level.tiles.values()) tile = random.chance(1 + trial % 3, 5) ? Tile::Floor : Tile::Rock;
        Grid<Tile> expected = level.tiles;
        widen_cracks_plainly(expected);
        widen_cracks(level);
        CAPTURE(trial);
        REQUIRE(level.tiles == expected);
    }
}

}  // namespace shadowlight::levels
