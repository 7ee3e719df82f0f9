#include <set>

#include "cave/dressing.hpp"
#include "cave/fit_out.hpp"
#include "cave/tiles_in_view.hpp"
#include "levels/bays.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"

namespace shadowlight {
namespace {

Level two_halls() {
    Level level = level_from_rows({"###############", "#.......#.....#", "#.@..~..#..#..#", "#....~../.....#",
                                   "#.,.....#.....#", "#..~~~~~#.....#", "###############"});
    level.scenery = Scenery::Plant;
    level.bays = find_bays(level);
    return level;
}

}  // namespace

TEST_CASE("a chasm has no bottom and the ground beside it is firm, in every scenery") {
    Level level = two_halls();
    level.scenery = static_cast<Scenery>(GENERATE(range(0, kSceneryCount)));
    const CaveShape cave = whole_cave(level);
    for (const Cell cell : hollow_tiles(level)) {
        const float drop = cave.cast(at_height(middle_of(cell), kEyeHeight), -kUp, 6.0F);
        CAPTURE(level.scenery, cell.x, cell.y);
        CHECK((level.tiles[cell] == Tile::Chasm ? drop == 6.0F : drop < 1.0F));
    }
}

TEST_CASE("a chasm against a wall does not show on the wall's far side") {
    const CaveShape cave = whole_cave(two_halls());
    CHECK(cave.distance({7.95F, -0.2F, 5.5F}) > 0.0F);
    CHECK(cave.distance({9.02F, -0.1F, 5.5F}) < -0.05F);
}

TEST_CASE("a head that leaps a chasm has room above it, and is not pushed aside") {
    const CaveShape cave = whole_cave(two_halls());
    for (const float x : {4.5F, 5.0F, 5.5F, 6.0F, 6.5F}) {
        const glm::vec3 head(x, kEyeHeight + 0.6F, 2.5F);
        CHECK(cave.distance(head) > 0.5F);
        CHECK(cave.slide_clear(head, 0.3F) == head);
    }
}

TEST_CASE("a doorway is square, as wide as its tile, and has a wall above it") {
    const CaveShape cave = whole_cave(two_halls());
    for (const float x : {8.05F, 8.5F, 8.95F}) {
        CHECK(std::abs(cave.cast({x, 0.5F, 3.5F}, kUp, 2.0F) + 0.5F - kHallLintel) < 0.01F);
        CHECK(std::abs(cave.cast({x, 0.5F, 3.5F}, {0, 0, 1}, 2.0F) - 0.5F) < 0.01F);
    }
    for (const float y : {1.3F, 2.0F, 2.6F, 3.2F}) CHECK(cave.distance({8.5F, y, 3.5F}) < 0.0F);
}

TEST_CASE("a hall's dressing leaves room to walk and to leap, and puts nothing over the middle of a chasm") {
    Level level = two_halls();
    level.bays[0].title = level.bays[1].title = std::string(GENERATE(range(0, 8)), 'a');
    std::size_t vertices = 0;
    int in_the_way = 0;
    for (const Cell cell : hollow_tiles(level)) {
        const Mesh mesh = dress_tile(level, cell, 1).mesh;
        vertices += mesh.vertices.size();
        for (const Vertex& vertex : mesh.vertices) {
            const Cell under = cell_at(plan_of(vertex.position));
            const float lowest = level.tile_at(under) == Tile::Chasm ? -0.2F : 0.15F;
            in_the_way += static_cast<int>(glm::distance(plan_of(vertex.position), middle_of(under)) < 0.18F &&
                                           vertex.position.y > lowest && vertex.position.y < kEyeHeight + 0.7F);
        }
    }
    CHECK(vertices > 2000);
    CHECK(in_the_way == 0);
}

TEST_CASE("a plant's rooms are fitted out in many ways, and each has lamps over open ground") {
    const Level level = generate_level(works_mode(), 1, 1);
    std::set<int> linings;
    for (int bay = 0; bay < std::ssize(level.bays); ++bay) {
        linings.insert(lining_code_of(fit_out_of(level.bays[bay])));
        const std::vector<Cell> lamps = lamps_of(level, bay, level.tiles.area());
        CHECK(!lamps.empty());
        CHECK(std::ranges::none_of(lamps, [&](Cell cell) { return is_rock(level.tiles[cell]); }));
    }
    CHECK(linings.size() > 15);
}

TEST_CASE("the far corner of a hall is in view") {
    Rows rows(13, std::string(13, '.'));
    rows[0][0] = '@';
    Level level = level_from_rows(rows);
    level.scenery = Scenery::Plant;
    CHECK(std::ranges::count(tiles_in_view(level, middle_of({0, 0}), 135.0F, 40.0F), Cell{12, 12}) == 1);
}

}  // namespace shadowlight
