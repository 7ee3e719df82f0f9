#include "terrain/pits.hpp"

#include "grid/field_of_view.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"

namespace shadowlight::terrain {
namespace {

Landform riddled() { return {1, 1, 0.0F, {{.pits = 1.0F}}, {}}; }

}  // namespace

TEST_CASE("a pit needs a straight wall, three tiles thick") {
    levels::Level level = levels::level_from_rows({".......",  //
                                                   "#######",  //
                                                   "#######",  //
                                                   "#######",  //
                                                   "#..@..#"});
    CHECK(may_be_pit(level, {3, 3}));
    CHECK_FALSE(may_be_pit(level, {1, 3}));
    CHECK_FALSE(may_be_pit(level, {3, 2}));
    level.tiles[{3, 1}] = levels::Tile::Floor;
    CHECK_FALSE(may_be_pit(level, {3, 3}));
}

TEST_CASE("a level with a chasm that can be leapt has no pits that cannot") {
    levels::Level level = sample_level(0);
    CHECK_FALSE(pits_of(level, riddled()).empty());
    level.tiles[hollow_tiles(level).front()] = levels::Tile::Chasm;
    CHECK(pits_of(level, riddled()).empty());
}

TEST_CASE("next to no floor shows across a pit that the rules hide behind its rock") {
    int seen = 0;
    int newly_seen = 0;
    for (int index = 0; index < 6; ++index) {
        const levels::Level level = sample_level(index);
        levels::Level shown = level;
        for (const Cell pit : pits_of(level, riddled())) shown.tiles[pit] = levels::Tile::Chasm;
        for (const Cell eye : hollow_tiles(level)) {
            const auto view_in = [&](const levels::Level& which) {
                return FieldOfView(eye, 10, [&](Cell cell) { return levels::is_rock(which.tile_at(cell)); });
            };
            const FieldOfView by_rules = view_in(level);
            for (const Cell cell : view_in(shown).cells()) {
                if (levels::is_rock(level.tile_at(cell))) continue;
                ++seen;
                newly_seen += static_cast<int>(!by_rules.contains(cell));
            }
        }
    }
    CHECK(newly_seen * 200 < seen);
}

}  // namespace shadowlight::terrain
