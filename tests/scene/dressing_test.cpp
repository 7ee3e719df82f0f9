// Dressing, on the landforms that the game deals.
#include "terrain/dressing.hpp"

#include <set>

#include "scene/effects/particles.hpp"
#include "scene/flattened.hpp"
#include "scene/landforms.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "terrain/dressing/features.hpp"
#include "terrain/falls.hpp"
#include "terrain/outline.hpp"

namespace shadowlight::terrain {
namespace {

using scene::flattened;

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

Landform chamber_landform(std::uint64_t seed) {
    return scene::landform_of(rules::start_world(endless_mode(), seed, 1));
}

Landform all_of_one(const Form& form) { return {1, 1, 1.0F, {form}, {}}; }

levels::Level hall_in(levels::Scenery scenery) {
    levels::Rows rows(9, "#.........#");
    rows.front() = rows.back() = "###########";
    rows[1][1] = '@';
    levels::Level level = levels::level_from_rows(rows);
    level.scenery = scenery;
    return level;
}

// The nearest that any edge of the meshes that it is shown comes to a walker.
class Clearance {
public:
    Clearance(const levels::Level& level, const DistanceField& cave) : level_(level), cave_(cave) {}

    void note(const Mesh& mesh) {
        for (std::size_t index = 0; index < mesh.indices.size(); ++index)
            note(mesh.vertices[mesh.indices[index]].position,
                 mesh.vertices[mesh.indices[index % 3 == 2 ? index - 2 : index + 1]].position);
    }

    void check() const {
        CAPTURE(nearest_to_path_.x, nearest_to_path_.y, nearest_to_path_.z);
        CHECK(from_path_ > 0.1F);
        CAPTURE(nearest_to_head_.x, nearest_to_head_.y, nearest_to_head_.z);
        CHECK(from_free_head_ > 0.02F);
    }

private:
    void note(glm::vec3 from, glm::vec3 to) {
        if (std::max(from.y, to.y) < kEyeHeight - 0.1F || std::min(from.y, to.y) > kEyeHeight + 0.1F) return;
        const int parts = 1 + static_cast<int>(glm::distance(from, to) / 0.04F);
        for (int part = 0; part <= parts; ++part) {
            const glm::vec3 point = glm::mix(from, to, static_cast<float>(part) / static_cast<float>(parts));
            const float above = point.y - kEyeHeight;
            if (std::abs(above) > 0.1F) continue;
            const float from_path = std::hypot(cave_.plan().to_path(plan_of(point)), above);
            const float from_head =
                std::hypot(std::max(depth_in_verge(level_, plan_of(point), levels::is_rock), 0.0F), above);
            if (from_path < from_path_) std::tie(from_path_, nearest_to_path_) = std::pair(from_path, point);
            if (from_head < from_free_head_) std::tie(from_free_head_, nearest_to_head_) = std::pair(from_head, point);
        }
    }

    const levels::Level& level_;
    const DistanceField& cave_;
    float from_path_ = 1.0F;
    float from_free_head_ = 1.0F;
    glm::vec3 nearest_to_path_{};
    glm::vec3 nearest_to_head_{};
};

}  // namespace

TEST_CASE("dressing never reaches a walker's head, leaves open floor open, and is of modest size") {
    constexpr std::size_t kMostVerticesOnMeanTile = 380;
    const int index = GENERATE(range(0, 6));
    const levels::Level level = sample_level(index);
    const Landform landform = scene::landform_of(level, index, 1);
    const DistanceField cave = whole_cave(level, landform);
    const std::vector<Cell> tiles = hollow_tiles(level);
    Clearance clearance(level, cave);
    std::size_t vertices = 0;
    int in_the_way = 0;
    for (const Cell cell : tiles) {
        const Mesh mesh = flattened(dress_tile(level, cell, index, landform));
        vertices += mesh.vertices.size();
        clearance.note(mesh);
        in_the_way += static_cast<int>(std::ranges::any_of(mesh.vertices, [&](const Vertex& vertex) {
            const bool is_between_shin_and_brow = vertex.position.y > 0.3F && vertex.position.y < 1.0F;
            return is_between_shin_and_brow && cave.plan().to_wall(plan_of(vertex.position)) > 0.65F;
        }));
    }
    CAPTURE(index);
    clearance.check();
    CHECK(in_the_way == 0);
    CHECK(vertices > 50 * tiles.size());
    CHECK(vertices / tiles.size() < kMostVerticesOnMeanTile);
}

TEST_CASE("what hangs is rooted in the roof, from a crawl to a vault") {
    const levels::Level level = hall_in(levels::Scenery::Dripstone);
    const Landform landform = all_of_one(GENERATE(Form{.stoop = 1.0F}, Form{}, Form{.height = 4.2F, .pendants = 0.5F}));
    const DistanceField cave = whole_cave(level, landform);
    int count = 0;
    for (const auto add :
         {add_stalactites, add_great_stalactite, add_drapery, add_roof_blade, add_column, add_pit_prop, add_hoist}) {
        for (const Cell cell : hollow_tiles(level)) {
            Dressing dressing;
            Site site(level, cell, 1, dressing, landform);
            add(site);
            if (dressing.mesh.vertices.empty()) continue;
            ++count;
            CAPTURE(cell.x, cell.y, count, dressing.mesh.vertices.size());
            CHECK(std::ranges::any_of(dressing.mesh.vertices, [&](const Vertex& vertex) {
                // A prop may pass right through a thin ledge.
                const float gap = std::min(cave.distance(vertex.position), cave.distance(vertex.position - 0.1F * kUp));
                return vertex.position.y > kLowestHanging && gap < 0.0F;
            }));
        }
    }
    CHECK(count > 100);
}

TEST_CASE("a form says how much dressing there is, and dripstone takes its tint") {
    const levels::Level level = hall_in(levels::Scenery::Dripstone);
    const auto colour_overhead = [&](const Form& form) {
        const Landform landform = all_of_one(form);
        glm::vec3 sum{};
        for (const Cell cell : hollow_tiles(level))
            for (const Vertex& vertex : flattened(dress_tile(level, cell, 1, landform)).vertices)
                if (vertex.position.y > kLowestHanging) sum += vertex.colour;
        return sum;
    };
    CHECK(colour_overhead({.dripstone = 0.0F, .boulders = 0.0F}).r == 0.0F);
    const glm::vec3 usual = colour_overhead({});
    CHECK(colour_overhead({.dripstone = 4.0F}).r > 2.0F * usual.r);
    const glm::vec3 tinted = colour_overhead({.tint = {0.5F, 1.0F, 1.0F}});
    CHECK(tinted.r == Approx(0.5F * usual.r));
    CHECK(tinted.g == Approx(usual.g));
}

TEST_CASE("a roof timber runs unbroken from rock to rock, over tiles that are kept clear too") {
    const levels::Level level = hall_in(levels::Scenery::OldMine);
    const Landform landform = all_of_one({.height = GENERATE(0.0F, 3.0F), .timber = 4.0F});
    const DistanceField cave = whole_cave(level, landform);
    const auto reaches = [&](Cell cell, const auto& is_far_enough) {
        return std::ranges::any_of(dress_kept_tile(level, cell, 1, landform).mesh.vertices, is_far_enough,
                                   &Vertex::position);
    };
    int beams = 0;
    for (int y = 1; y <= 7; ++y) {
        const auto reaches_east_side = [&](int x) {
            return reaches({x, y}, [&](glm::vec3 point) { return point.x > static_cast<float>(x) + 0.99F; });
        };
        const auto is_in_rock = [&](glm::vec3 point) {
            return cave.distance(point) < 0.0F && std::abs(point.x - 5.5F) > 4.3F;
        };
        for (int x = 1; x <= 9; ++x) CHECK(reaches_east_side(x) == reaches_east_side(5));
        if (!reaches_east_side(5)) continue;
        ++beams;
        CHECK(reaches({1, y}, is_in_rock));
        CHECK(reaches({9, y}, is_in_rock));
    }
    CHECK(beams > 0);
}

TEST_CASE("water falls just where fall_at says, by a wall, from the roof to the floor") {
    const levels::Level level = hall_in(levels::Scenery::WetRock);
    const float amount = GENERATE(0.0F, 4.0F);
    const Landform landform = all_of_one({.height = 2.0F, .falls = amount});
    const DistanceField cave = whole_cave(level, landform);
    int falls = 0;
    for (const Cell cell : hollow_tiles(level)) {
        const std::optional<Fall> fall = fall_at(level, cell, landform);
        const std::vector<Cascade> cascades = dress_tile(level, cell, 1, landform).cascades;
        REQUIRE(cascades.size() == (fall ? 1U : 0U));
        if (!fall) continue;
        ++falls;
        CHECK(levels::is_rock(level.tile_at(cell + fall->wall)));
        CHECK(plan_of(cascades[0].from) == fall->foot);
        CHECK(cave.distance(cascades[0].from) < 0.05F);
        CHECK(cascades[0].to_height == Approx(0.0F).margin(0.06F));
    }
    CHECK((falls > 0) == (amount > 0.0F));
}

TEST_CASE("a waterfall's threads run down, and its spray leaps up") {
    const Cascade cascade{.from = {0.0F, 3.0F, 0.0F}, .half_lip = {0.3F, 0.0F, 0.0F}, .flow = 0.8F};
    scene::RenderList before{.time = 5.0F};
    scene::RenderList after{.time = 5.01F};
    scene::add_falling_water(cascade, before);
    scene::add_falling_water(cascade, after);
    REQUIRE(before.particles.size() == after.particles.size());
    int falling = 0;
    int leaping = 0;
    for (std::size_t index = 0; index < before.particles.size(); ++index) {
        const float from = before.particles[index].position.y;
        const float to = after.particles[index].position.y;
        CHECK(from == Approx(1.5F).margin(1.501F));
        falling += static_cast<int>(from > 0.5F && to < from);
        leaping += static_cast<int>(to < 0.5F && to > from);
    }
    CHECK(falling > 100);
    CHECK(leaping > 10);
}

TEST_CASE("an obstacle fills its tile and is seen over, and a decoration is stepped over") {
    const Theme theme = any_theme();
    const levels::Level level = levels::level_from_rows({".....", ".%.,.", "..@.."});
    std::set<std::size_t> obstacle_sizes;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Landform landform = chamber_landform(seed);
        const DistanceField cave = whole_cave(level, landform);
        Dressing obstacle;
        Dressing decoration;
        add_furniture(level, {1, 1}, seed, theme, obstacle, landform);
        add_furniture(level, {3, 1}, seed, theme, decoration, landform);
        const Bulk blocking = bulk_of(flattened(obstacle), cave, {1, 1});
        CAPTURE(theme, seed);
        CHECK(blocking.height > 0.35F);
        CHECK(blocking.height < kEyeHeight - 0.15F);
        CHECK(blocking.radius > 0.3F);
        CHECK(blocking.radius < 0.62F);
        CHECK_FALSE(flattened(decoration).indices.empty());
        CHECK(bulk_of(flattened(decoration), cave, {3, 1}).height < 0.13F);
        obstacle_sizes.insert(flattened(obstacle).vertices.size());
    }
    CHECK(obstacle_sizes.size() >= 3);
}

TEST_CASE("a chamber has architecture overhead, which keeps clear of a walker's head and out of its throats") {
    const Theme theme = any_theme();
    const rules::World world = rules::start_world(endless_mode(), static_cast<std::uint64_t>(theme), 14);
    const levels::Level& level = world.level();
    const Landform landform = scene::landform_of(world);
    const DistanceField cave = whole_cave(level, landform);
    Clearance clearance(level, cave);
    int fittings = 0;
    std::size_t roofed = 0;
    for (const Cell cell : hollow_tiles(level)) {
        Dressing dressing = dress_chamber_tile(level, cell, 1, theme, landform);
        roofed += static_cast<std::size_t>(bulk_of(flattened(dressing), cave, cell).height > kLowestHanging);
        const std::size_t unfitted = flattened(dressing).vertices.size();
        add_fitting(level, cell, 1, theme, dressing, landform);
        fittings += static_cast<int>(flattened(dressing).vertices.size() > unfitted);
        if (cell == level.start || levels::is_door(level.tile_at(cell))) CHECK(flattened(dressing).vertices.empty());
        clearance.note(flattened(dressing));
    }
    CAPTURE(theme);
    clearance.check();
    CHECK(fittings >= 3);
    CHECK(3 * roofed > hollow_tiles(level).size());
}

TEST_CASE("a hall's dressing leaves room to walk and to leap, and puts nothing over the middle of a chasm") {
    levels::Level level = two_halls();
    level.plant_rooms[0].title = level.plant_rooms[1].title = std::string(GENERATE(range(0, 8)), 'a');
    std::size_t vertices = 0;
    int in_the_way = 0;
    for (const Cell cell : hollow_tiles(level)) {
        const Mesh mesh = flattened(dress_tile(level, cell, 1));
        vertices += mesh.vertices.size();
        for (const Vertex& vertex : mesh.vertices) {
            const Cell under = cell_at(plan_of(vertex.position));
            const float lowest = level.tile_at(under) == levels::Tile::Chasm ? -0.2F : 0.15F;
            in_the_way += static_cast<int>(glm::distance(plan_of(vertex.position), middle_of(under)) < 0.18F &&
                                           vertex.position.y > lowest && vertex.position.y < kEyeHeight + 0.7F);
        }
    }
    CHECK(vertices > 2000);
    CHECK(in_the_way == 0);
}

}  // namespace shadowlight::terrain
