#include "terrain/dressing.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/caves.hpp"

namespace shadowlight::terrain {
namespace {

struct Bulk {
    float height = 0.0F;
    float radius = 0.0F;
};

// Above the ground, and out from the tile's middle.
Bulk bulk_of(const Mesh& mesh, const DistanceField& cave, Cell cell) {
    Bulk bulk;
    for (const Vertex& vertex : mesh.vertices) {
        bulk.height = std::max(bulk.height, vertex.position.y - cave.floor_height(middle_of(cell)));
        bulk.radius = std::max(bulk.radius, glm::distance(plan_of(vertex.position), middle_of(cell)));
    }
    return bulk;
}

Theme any_theme() { return static_cast<Theme>(GENERATE(range(0, kThemeCount))); }

}  // namespace

TEST_CASE("any five chambers in a row have five themes") {
    const std::uint64_t seed = GENERATE(range(0, 25));
    for (const int first : {1, 3, levels::kMaxLevelNumber - kThemeCount}) {
        std::set<Theme> themes;
        for (int number = first; number < first + kThemeCount; ++number) themes.insert(theme_of(seed, number));
        CHECK(themes.size() == kThemeCount);
    }
}

TEST_CASE("an obstacle fills its tile and is seen over, and a decoration is stepped over") {
    const Theme theme = any_theme();
    const levels::Level level = levels::level_from_rows({".....", ".%.,.", "..@.."});
    const DistanceField cave = whole_cave(level);
    std::set<std::size_t> obstacle_sizes;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Dressing obstacle;
        Dressing decoration;
        add_furniture(level, {1, 1}, seed, theme, obstacle);
        add_furniture(level, {3, 1}, seed, theme, decoration);
        const Bulk blocking = bulk_of(obstacle.mesh, cave, {1, 1});
        CAPTURE(theme, seed);
        CHECK(blocking.height > 0.35F);
        CHECK(blocking.height < kEyeHeight - 0.15F);
        CHECK(blocking.radius > 0.3F);
        CHECK(blocking.radius < 0.62F);
        CHECK_FALSE(decoration.mesh.indices.empty());
        CHECK(bulk_of(decoration.mesh, cave, {3, 1}).height < 0.13F);
        obstacle_sizes.insert(obstacle.mesh.vertices.size());
    }
    CHECK(obstacle_sizes.size() >= 3);
}

TEST_CASE("a chamber's dressing keeps clear of a walker's head, and out of its throats") {
    const Theme theme = any_theme();
    const levels::Level level = rules::generate_level(endless_mode(), static_cast<std::uint64_t>(theme), 14);
    const DistanceField cave = whole_cave(level);
    float least_room = 1.0F;
    int fittings = 0;
    for (const Cell cell : hollow_tiles(level)) {
        Dressing dressing = dress_chamber_tile(level, cell, 1, theme);
        const std::size_t unfitted = dressing.mesh.vertices.size();
        add_fitting(level, cell, 1, theme, dressing);
        fittings += static_cast<int>(dressing.mesh.vertices.size() > unfitted);
        if (cell == level.start || levels::is_door(level.tile_at(cell))) CHECK(dressing.mesh.vertices.empty());
        for (const Vertex& vertex : dressing.mesh.vertices)
            least_room = std::min(
                least_room, std::hypot(cave.plan().to_path(plan_of(vertex.position)), vertex.position.y - kEyeHeight));
    }
    CAPTURE(theme);
    CHECK(least_room > 0.1F);
    CHECK(fittings >= 3);
}

}  // namespace shadowlight::terrain
