#include <set>

#include "levels/plant_rooms.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "terrain/room_style.hpp"
#include "terrain/tiles_in_view.hpp"

namespace shadowlight::terrain {

TEST_CASE("a chasm has no bottom and the ground beside it is firm, in every scenery") {
    levels::Level level = two_halls();
    level.scenery = static_cast<levels::Scenery>(GENERATE(range(0, levels::kSceneryCount)));
    const DistanceField cave = whole_cave(level);
    for (const Cell cell : hollow_tiles(level)) {
        const float drop = cave.raycast(at_height(middle_of(cell), kEyeHeight), -kUp, 6.0F);
        CAPTURE(level.scenery, cell.x, cell.y);
        CHECK((level.tiles[cell] == levels::Tile::Chasm ? drop == 6.0F : drop < 1.0F));
    }
}

TEST_CASE("a chasm against a wall does not show on the wall's far side") {
    const DistanceField cave = whole_cave(two_halls());
    CHECK(cave.distance({7.95F, -0.2F, 5.5F}) > 0.0F);
    CHECK(cave.distance({9.02F, -0.1F, 5.5F}) < -0.05F);
}

TEST_CASE("a head that leaps a chasm has room above it, and is not pushed aside") {
    const DistanceField cave = whole_cave(two_halls());
    for (const float x : {4.5F, 5.0F, 5.5F, 6.0F, 6.5F}) {
        const glm::vec3 head(x, kEyeHeight + 0.6F, 2.5F);
        CHECK(cave.distance(head) > 0.5F);
        CHECK(cave.slide_clear(head, 0.3F) == head);
    }
}

TEST_CASE("a doorway is square, as wide as its tile, and has a wall above it") {
    const DistanceField cave = whole_cave(two_halls());
    for (const float x : {8.05F, 8.5F, 8.95F}) {
        CHECK(std::abs(cave.raycast({x, 0.5F, 3.5F}, kUp, 2.0F) + 0.5F - kPlantLintel) < 0.01F);
        CHECK(std::abs(cave.raycast({x, 0.5F, 3.5F}, {0, 0, 1}, 2.0F) - 0.5F) < 0.01F);
    }
    for (const float y : {1.3F, 2.0F, 2.6F, 3.2F}) CHECK(cave.distance({8.5F, y, 3.5F}) < 0.0F);
}

TEST_CASE("a plant's rooms are fitted out in many ways, and each has lamps over open ground") {
    const levels::Level level = rules::generate_level(works_mode(), 1, 1);
    std::set<int> linings;
    for (int plant_room = 0; plant_room < std::ssize(level.plant_rooms); ++plant_room) {
        linings.insert(lining_code_of(room_style_of(level.plant_rooms[plant_room])));
        const std::vector<Cell> lamps = lamps_of(level, plant_room, level.tiles.area());
        CHECK(!lamps.empty());
        CHECK(std::ranges::none_of(lamps, [&](Cell cell) { return levels::is_rock(level.tiles[cell]); }));
    }
    CHECK(linings.size() > 15);
}

TEST_CASE("the far corner of a hall is in view") {
    levels::Rows rows(13, std::string(13, '.'));
    rows[0][0] = '@';
    levels::Level level = levels::level_from_rows(rows);
    level.scenery = levels::Scenery::Plant;
    CHECK(std::ranges::count(tiles_in_view(level, middle_of({0, 0}), 135.0F, 40.0F), Cell{12, 12}) == 1);
}

}  // namespace shadowlight::terrain
