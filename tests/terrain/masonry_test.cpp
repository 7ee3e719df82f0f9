#include "terrain/masonry.hpp"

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

Landform priory_built(const levels::Level& level, const MasonryStyle& style = {}) {
    std::vector<Landform::Chamber> chambers;
    for (const Area hall : find_halls(level)) chambers.push_back({hall, {}});
    return {1, 1, 0.0F, {}, chambers, style};
}

// One hall, eight tiles by four, from (1, 1).
struct BuiltHall {
    explicit BuiltHall(const HallStyle& hall) : landform(priory_built(level, {.halls = {hall}})) {}

    static levels::Level empty_hall() {
        levels::Level level = levels::level_from_rows(
            {"##########", "#@.......#", "#........#", "#........#", "#........#", "##########"});
        level.scenery = levels::Scenery::Crypt;
        return level;
    }
    // Over the springing.
    float roof_at(float x, float z) const {
        return 1.0F + shape.raycast({x, 1.0F, z}, kUp, kFieldTop) - shape.masonry().hall_at({1, 1})->vault.spring;
    }

    levels::Level level = empty_hall();
    Landform landform;
    DistanceField shape = whole_cave(level, landform);
};

}  // namespace

TEST_CASE("a crypt's halls are taller than its passages, and its walls are on the grid's lines") {
    const levels::Level level = small_priory();
    const Landform landform = priory_built(level);
    const DistanceField cave = whole_cave(level, landform);
    CHECK(cave.masonry().part_at({5, 2}) == Masonry::Part::Hall);
    CHECK(cave.masonry().part_at({6, 2}) == Masonry::Part::Passage);
    CHECK(cave.raycast({3.5F, 1.0F, 2.5F}, kUp, 2.0F) > cave.raycast({7.5F, 1.0F, 2.5F}, kUp, 2.0F) + 0.5F);
    for (const float x : {1.5F, 3.5F, 5.5F})
        CHECK(cave.raycast({x, 0.25F, 2.0F}, {0, 0, -1}, 2.0F) == Approx(1.0F).margin(0.03F));
}

TEST_CASE("a crypt leaves room for a head along every step, and its stairs open the floor and the vault") {
    const levels::Level level = small_priory();
    const Landform landform = priory_built(level);
    const DistanceField cave = whole_cave(level, landform);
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

TEST_CASE("on a map that names no rooms, each hall is a rectangle, and no two touch") {
    const levels::Level level = levels::level_from_rows({"@...#####",  //
                                                         ".........",  //
                                                         ".........",  //
                                                         "#.##.....",  //
                                                         "#.##....."});
    CHECK(find_halls(level) == std::vector<Area>{{{0, 0}, {3, 2}}, {{5, 1}, {8, 4}}});
}

TEST_CASE("each kind of vault has its own shape") {
    const auto built = [](Vault vault, float point = 0.0F) {
        return BuiltHall({.vault = vault, .rise = 2.0F, .point = point, .bay = 4});
    };
    // The first bay's middle is at (3, 3). These are three quarters of the way to its side, and to its end.
    const auto at_side = [&](Vault vault) { return built(vault).roof_at(3.0F, 1.5F); };
    const auto at_end = [&](Vault vault) { return built(vault).roof_at(1.5F, 3.0F); };
    const auto near = [](float height) { return Approx(height).margin(0.04F); };
    const float on_circle = std::sqrt(2.0F * 2.0F - 1.5F * 1.5F);

    CHECK(built(GENERATE(Vault::Barrel, Vault::Groin, Vault::Cloister, Vault::Dome)).roof_at(3.0F, 3.0F) == near(2.0F));
    CHECK(at_side(Vault::Barrel) == near(on_circle));
    CHECK(at_end(Vault::Barrel) == near(2.0F));
    CHECK(at_side(Vault::Groin) == near(2.0F));
    CHECK(at_end(Vault::Cloister) == near(on_circle));
    CHECK(at_side(Vault::Dome) == near(2.0F * std::sqrt(1.0F - 1.5F * 1.5F / 8.0F)));
    CHECK(built(Vault::Barrel, 2.0F).roof_at(3.0F, 1.5F) < on_circle - 0.2F);
}

TEST_CASE("the tallest hall that can be asked for stays under the sky") {
    const BuiltHall hall({.height = 3.35F, .rise = 4.8F, .bay = 0});
    CHECK(hall.shape.distance({5.0F, 6.0F, 3.0F}) > 0.0F);
    CHECK(hall.shape.distance({5.0F, kFieldTop - kSkyDepth, 3.0F}) < 0.0F);
}

TEST_CASE("only a breach is marked as raw rock in the field's lowest layer") {
    constexpr float kShaderThreshold = -0.225F;
    const float lowest_layer = height_of_layer(0);
    const levels::Level level = small_priory();
    const Landform landform = priory_built(level);
    const DistanceField cave = whole_cave(level, landform);
    CHECK(cave.distance(at_height(middle_of({12, 2}), lowest_layer)) < kShaderThreshold);
    CHECK(cave.distance(at_height(middle_of({7, 2}), lowest_layer)) > kShaderThreshold);
}

}  // namespace shadowlight::terrain
