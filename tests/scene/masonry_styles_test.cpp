#include "scene/masonry_styles.hpp"

#include <fstream>
#include <set>

#include "files/file_io.hpp"
#include "scene/landforms.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"
#include "terrain/dressing/features.hpp"

namespace shadowlight::scene {
namespace {

std::vector<terrain::MasonryStyle> all_masonry_styles() {
    std::vector<terrain::MasonryStyle> styles;
    for (int floor = 1; floor <= 4; ++floor)
        std::ranges::copy(masonry_styles().choices_for(floor), std::back_inserter(styles));
    return styles;
}

// A hall with a doorway, a passage along one of its walls, and a bend.
levels::Level hall_with_passages() {
    levels::Level level = levels::level_from_rows({"###########",  //
                                                   "#@.....####",  //
                                                   "#........##",  //
                                                   "#......##.#",  //
                                                   "#......####",  //
                                                   "###....####",  //
                                                   "###########"});
    level.scenery = levels::Scenery::Crypt;
    level.rooms = {{{1, 1}, {6, 4}}};
    return level;
}

terrain::Landform built_in(const levels::Level& level, terrain::MasonryStyle style, const terrain::HallStyle& hall) {
    style.halls = {hall};
    return {1, 1, 0.0F, {}, {{level.rooms.front(), {}}}, style};
}

float gap_to_rock(const levels::Level& level, glm::vec2 point) {
    float gap = 1.0F;
    Area::around(terrain::cell_at(point), 1).for_each_cell([&](Cell cell) {
        if (levels::is_rock(level.tile_at(cell))) gap = std::min(gap, terrain::gap_to_tile(point, cell));
    });
    return gap;
}

std::string text_of_file(const std::string& path) {
    std::ifstream file(SHADOWLIGHT_DATA_DIR "/" + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

TEST_CASE("no two floors of one game are built alike, and the seeds reach every style") {
    const auto look_of = [](const terrain::MasonryStyle& style) { return std::pair(style.bond, style.paving); };
    std::set<std::pair<std::string, std::string>> in_all;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        std::set<std::pair<std::string, std::string>> in_game;
        for (int floor = 1; floor <= 5; ++floor) in_game.insert(look_of(masonry_styles().deal(seed, floor)));
        REQUIRE(in_game.size() == 5);
        in_all.merge(in_game);
    }
    CHECK(in_all.size() == all_masonry_styles().size());
}

TEST_CASE("the halls of a floor of Depths all differ, and low ones come with tall") {
    const int floor = GENERATE(1, 2, 3, 4);
    const levels::Level level = rules::generate_level(content::read_mode("depths", "normal"), 7, floor);
    const terrain::Landform landform = landform_of(level, 7, floor);
    const terrain::DistanceField shape = whole_cave(level, landform);
    std::set<float> crowns;
    for (const Area room : level.rooms) crowns.insert(shape.masonry().hall_at(room.first)->vault.crown());
    CHECK(crowns.size() == level.rooms.size());
    CHECK(*crowns.rbegin() > *crowns.begin() + 1.5F);
}

TEST_CASE("in every style and hall, no stone is in the way of a body or over a creature's face") {
    constexpr float kBodyFromWall = 0.3F;
    const levels::Level level = hall_with_passages();
    terrain::VisualRng rng(1);
    for (const terrain::MasonryStyle& style : all_masonry_styles()) {
        for (const terrain::HallStyle& hall : style.halls) {
            const terrain::Landform landform = built_in(level, style, hall);
            const terrain::DistanceField shape = whole_cave(level, landform);
            float least_room = 1.0F;
            for (int trial = 0; trial < 1500; ++trial) {
                const glm::vec3 point(rng.between(1.0F, 10.0F), rng.between(0.1F, 1.0F), rng.between(1.0F, 6.0F));
                if (gap_to_rock(level, terrain::plan_of(point)) >= kBodyFromWall)
                    least_room = std::min(least_room, shape.distance(point));
            }
            for (const Cell cell : hollow_tiles(level))
                least_room = std::min(least_room, shape.distance(terrain::at_height(terrain::middle_of(cell), 1.2F)));
            CAPTURE(style.bond, hall.rise);
            REQUIRE(least_room > 0.05F);
        }
    }
}

TEST_CASE("piers, portals and sills keep to the wall, and a corona hangs over every head") {
    const levels::Level level = hall_with_passages();
    for (const terrain::MasonryStyle& style : all_masonry_styles()) {
        const terrain::Landform landform = built_in(level, style, {.height = 1.0F, .corona = 1.0F});
        terrain::Dressing dressing;
        for (const Cell cell : hollow_tiles(level)) {
            terrain::Site site(level, cell, 1, dressing, landform);
            for (const auto add : {terrain::add_piers, terrain::add_portal, terrain::add_burials, terrain::add_corona})
                add(site);
        }
        float furthest = 0.0F;
        for (const terrain::Vertex& vertex : dressing.mesh.vertices)
            if (vertex.position.y < terrain::kLowestHanging)
                furthest = std::max(furthest, gap_to_rock(level, terrain::plan_of(vertex.position)));
        CAPTURE(style.bond);
        CHECK((furthest > 0.05F && furthest < 0.25F));
    }
}

TEST_CASE("a hall is baked as it is measured, right up to the top of the field") {
    const levels::Level level = hall_with_passages();
    terrain::VisualRng rng(2);
    for (const terrain::MasonryStyle& style : all_masonry_styles()) {
        const terrain::Landform landform = built_in(level, style, style.halls.front());
        const terrain::DistanceField shape = whole_cave(level, landform);
        float worst = 0.0F;
        for (int trial = 0; trial < 20; ++trial) {
            const Cell voxel{rng.int_between(0, 10 * terrain::kVoxelsPerTile),
                             rng.int_between(0, 6 * terrain::kVoxelsPerTile)};
            std::array<float, terrain::kFieldLayers> baked{};
            shape.bake_column(voxel.x, voxel.y, baked);
            const glm::vec2 place = terrain::middle_of(voxel) / float{terrain::kVoxelsPerTile};
            for (int layer = 0; layer < terrain::kFieldLayers; ++layer) {
                const float measured = shape.distance(terrain::at_height(place, terrain::height_of_layer(layer)));
                worst = std::max(worst, std::abs(baked.at(layer) - measured));
            }
        }
        CHECK(worst < 0.002F);
    }
}

TEST_CASE("the shader draws every bond that a style names") {
    const std::string shader = text_of_file("shaders/surface_height.frag");
    for (const terrain::MasonryStyle& style : all_masonry_styles())
        for (const std::string& name : {style.bond, style.paving})
            CHECK(shader.find("defined(" + name + ")") != std::string::npos);
}

TEST_CASE("a style that would stand in a body's way, or names what there is not, is refused") {
    const auto [from, to, words] = GENERATE(table<std::string, std::string, std::string>({
        {"depth = 0.11", "depth = 0.4", "from 0.05 to 0.14"},
        {"spring = 0.86, rise = 0.5", "spring = 0.86, rise = 0.2", "at least 1.35 less spring"},
        {"bond = \"ashlar\"", "bond = \"wattle\"", "bond"},
        {"1 = [\"cloister\"", "1 = [\"cloyster\"", "floors.1"},
        {"aisle = 2 }", "aisle = 2, storeys = 1 }", "storeys"},
    }));
    std::string text = text_of_file("assets/scenery/masonry.toml");
    text.replace(text.find(from), from.size(), to);
    const ScratchFolder folder;
    check_refusal<files::FileError>([&] { return MasonryStyles(folder.write("masonry.toml", text)); }, words);
}

}  // namespace shadowlight::scene
