#include "cave/masonry.hpp"

#include "cave/cave_shape.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"

namespace shadowlight {
namespace {

Level small_priory() {
    Level level = level_from_rows({"##############",  //
                                   "#.....########",  //
                                   "#.@.v.......,#",  //
                                   "#.....###.####",  //
                                   "#.^...####.###",  //
                                   "##############"});
    level.scenery = Scenery::Crypt;
    return level;
}

CaveShape shape_of_priory(const Level& level) { return {level, {0, 0}, level.tiles.area().last}; }

}  // namespace

TEST_CASE("a crypt's halls are taller than its passages, and its walls are on the grid's lines") {
    const Level level = small_priory();
    const CaveShape cave = shape_of_priory(level);
    CHECK(cave.masonry().part_at({5, 2}) == Masonry::Part::Hall);
    CHECK(cave.masonry().part_at({6, 2}) == Masonry::Part::Passage);
    CHECK(cave.cast({3.5F, 1.0F, 2.5F}, kUp, 2.0F) > cave.cast({7.5F, 1.0F, 2.5F}, kUp, 2.0F) + 0.5F);
    for (const float x : {1.5F, 3.5F, 5.5F})
        CHECK(cave.cast({x, 0.25F, 2.0F}, {0, 0, -1}, 2.0F) == Approx(1.0F).margin(0.03F));
}

TEST_CASE("a crypt leaves room for a head along every step, and its stairs open the floor and the vault") {
    const Level level = small_priory();
    const CaveShape cave = shape_of_priory(level);
    float least_room = kFarFromRock;
    level.tiles.for_each_cell([&](Cell cell) {
        for (const Direction direction : kDirections) {
            if (is_rock(level.tile_at(cell)) || is_rock(level.tile_at(cell + direction))) continue;
            for (const float share : {0.0F, 0.25F, 0.5F}) {
                const glm::vec2 place = glm::mix(middle_of(cell), middle_of(cell + direction), share);
                least_room = std::min(least_room, cave.distance(at_height(place, kEyeHeight)));
            }
        }
    });
    CHECK(least_room > 0.13F);
    CHECK(cave.distance(at_height(middle_of({4, 2}), kCaveBottom)) > 0.0F);
    CHECK(cave.distance(at_height(middle_of({2, 4}), kCaveTop)) > 0.0F);
    CHECK(cave.distance(at_height(middle_of({3, 3}), kCaveBottom)) < 0.0F);
}

TEST_CASE("only a breach is marked as raw rock in the field's lowest layer") {
    constexpr float kShaderThreshold = -0.225F;
    constexpr float kLowestLayer = kCaveBottom + 0.5F / kVoxelsPerTile;
    const Level level = small_priory();
    const CaveShape cave = shape_of_priory(level);
    CHECK(cave.distance(at_height(middle_of({12, 2}), kLowestLayer)) < kShaderThreshold);
    CHECK(cave.distance(at_height(middle_of({7, 2}), kLowestLayer)) > kShaderThreshold);
}

}  // namespace shadowlight
