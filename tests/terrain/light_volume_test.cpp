#include "terrain/light_volume.hpp"

#include "support/catch.hpp"
#include "support/caves.hpp"

namespace shadowlight::terrain {
namespace {

struct LitHall {
    bool update() { return volume.update(level, middle_of(level.start), lights); }
    int red_at(glm::vec3 point) const { return volume.amounts()[LightVolume::index_of(point)].r; }

    levels::Level level =
        levels::level_from_rows({"###########", "#.....#...#", "#..@../...#", "#.....#...#", "###########"});
    std::vector<RoomLight> lights{{{3.5F, 2.0F, 2.5F}, glm::vec3(1.0F), 6, true, {{1, 1}, {5, 3}}}};
    LightVolume volume;
};

}  // namespace

TEST_CASE("a shaded lamp makes a pool below it, from above") {
    LitHall hall;
    hall.update();
    CHECK(hall.red_at({3.6F, 0.0F, 2.6F}) > 2 * hall.red_at({1.2F, 0.0F, 1.2F}));
    CHECK(hall.red_at({1.2F, 0.0F, 1.2F}) > hall.red_at({3.6F, 3.0F, 2.6F}));
    CHECK(hall.volume.directions()[LightVolume::index_of({3.6F, 0.0F, 2.6F})].y > 230);
}

TEST_CASE("light reaches the next room only through an open bulkhead, and under its lintel") {
    LitHall hall;
    hall.update();
    CHECK(hall.red_at({6.2F, 0.5F, 2.6F}) > 0);
    for (const float z : {1.2F, 2.6F, 3.8F})
        for (const float x : {6.8F, 7.2F}) CHECK(hall.red_at({x, 0.5F, z}) == 0);

    hall.level.tiles[{6, 2}] = levels::Tile::OpenBulkhead;
    CHECK(hall.update());
    CHECK(hall.red_at({7.2F, 0.0F, 2.6F}) > 0);
    CHECK(hall.red_at({7.2F, 2.0F, 2.6F}) == 0);
    CHECK(hall.red_at({7.2F, 0.0F, 1.2F}) == 0);
}

TEST_CASE("the volume changes only when a light does") {
    LitHall hall;
    CHECK(hall.update());
    CHECK(!hall.update());
    const int full = hall.red_at({3.6F, 0.0F, 2.6F});

    hall.lights[0].colour *= 0.25F;
    CHECK(hall.update());
    CHECK(std::abs(2 * hall.red_at({3.6F, 0.0F, 2.6F}) - full) <= 2);

    hall.lights.clear();
    CHECK(hall.update());
    CHECK(hall.red_at({3.6F, 0.0F, 2.6F}) == 0);
}

}  // namespace shadowlight::terrain
