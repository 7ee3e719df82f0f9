#include "terrain/architecture.hpp"

#include "support/catch.hpp"
#include "support/caves.hpp"
#include "terrain/distance_field.hpp"

namespace shadowlight::terrain {
namespace {

levels::Level small_priory() {
    levels::Level level = levels::level_from_rows({"##############",  //
                                                   "#.....########",  //
                                                   "#.@.v.......,#",  //
                                                   "#.....###.####",  //
                                                   "#.^...####.###",  //
                                                   "##############"});
    level.scenery = levels::Scenery::Crypt;
    return level;
}

DistanceField shape_of_priory(const levels::Level& level) { return {level, {0, 0}, level.tiles.area().last}; }

}  // namespace

TEST_CASE("a crypt's halls are taller than its passages, and its walls are on the grid's lines") {
    const levels::Level level = small_priory();
    const DistanceField cave = shape_of_priory(level);
    CHECK(cave.masonry().part_at({5, 2}) == Masonry::Part::Hall);
    CHECK(cave.masonry().part_at({6, 2}) == Masonry::Part::Passage);
    CHECK(cave.raycast({3.5F, 1.0F, 2.5F}, kUp, 2.0F) > cave.raycast({7.5F, 1.0F, 2.5F}, kUp, 2.0F) + 0.5F);
    for (const float x : {1.5F, 3.5F, 5.5F})
        CHECK(cave.raycast({x, 0.25F, 2.0F}, {0, 0, -1}, 2.0F) == Approx(1.0F).margin(0.03F));
}

TEST_CASE("a crypt leaves room for a head along every step, and its stairs open the floor and the vault") {
    const levels::Level level = small_priory();
    const DistanceField cave = shape_of_priory(level);
    float least_room = kMaxDistance;
    level.tiles.for_each_cell([&](Cell cell) {
        for (const Direction direction : kDirections) {
            if (levels::is_rock(level.tile_at(cell)) || levels::is_rock(level.tile_at(cell + direction))) continue;
            for (const float share : {0.0F, 0.25F, 0.5F}) {
                const glm::vec2 place = glm::mix(middle_of(cell), middle_of(cell + direction), share);
                least_room = std::min(least_room, cave.distance(at_height(place, kEyeHeight)));
            }
        }
    });
    CHECK(least_room > 0.13F);
    CHECK(cave.distance(at_height(middle_of({4, 2}), kFieldBottom)) > 0.0F);
    CHECK(cave.distance(at_height(middle_of({2, 4}), kFieldTop)) > 0.0F);
    CHECK(cave.distance(at_height(middle_of({3, 3}), kFieldBottom)) < 0.0F);
}

TEST_CASE("only a breach is marked as raw rock in the field's lowest layer") {
    constexpr float kShaderThreshold = -0.225F;
    constexpr float kLowestLayer = kFieldBottom + 0.5F / kVoxelsPerTile;
    const levels::Level level = small_priory();
    const DistanceField cave = shape_of_priory(level);
    CHECK(cave.distance(at_height(middle_of({12, 2}), kLowestLayer)) < kShaderThreshold);
    CHECK(cave.distance(at_height(middle_of({7, 2}), kLowestLayer)) > kShaderThreshold);
}

}  // namespace shadowlight::terrain
