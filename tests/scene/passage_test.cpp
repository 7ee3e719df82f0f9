// From one chamber to the next, without a cut.
#include "scene/flattened.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "support/endless.hpp"
#include "terrain/field_window.hpp"

namespace shadowlight::scene {
namespace {

// Stops short of the step that has such an event.
void walk_until_about_to(Viewer& viewer, std::string_view name, levels::Tile tile) {
    const auto is_next = [&](rules::World& trial) {
        return std::ranges::count(all_named(rules::step(trial, next_on_errand(trial)), name), tile,
                                  &rules::EventSummary::tile) > 0;
    };
    for (rules::World trial = viewer.world; !is_next(trial);) {
        viewer.act(next_on_errand(viewer.world));
        viewer.scene.advance(0.4F);
    }
    viewer.scene.settle();
}

// Every corner of all that stands still, all round.
std::vector<glm::vec3> props_in_sight(Viewer& viewer) {
    std::vector<glm::vec3> corners;
    for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F}) {
        viewer.scene.aim(yaw, 0.0F);
        for (const StaticMesh& piece : viewer.render_list().static_meshes)
            for (const terrain::Vertex& vertex : piece.mesh->vertices) corners.push_back(vertex.position);
        for (const terrain::Vertex& vertex : flattened(viewer.render_list().props).vertices)
            corners.push_back(vertex.position);
    }
    return corners;
}

// The rock that is met going every way from just in front of a door, up to the door's own plane.
std::vector<float> rock_before(const levels::Level& level, Cell door, Cell side) {
    const terrain::DistanceField cave(level, door - Cell{3, 3}, door + Cell{3, 3});
    std::vector<float> distances;
    terrain::VisualRng dice(1);
    for (int sample = 0; sample < 500; ++sample) {
        const glm::vec2 place = terrain::middle_of(door) + terrain::vector_of(side) * dice.between(0.0F, 1.5F) +
                                terrain::vector_of({side.y, side.x}) * dice.spread(0.7F);
        distances.push_back(cave.distance(terrain::at_height(place, dice.between(0.0F, 1.8F))));
    }
    return distances;
}

Cell exit_of(const levels::Level& level) {
    return level.rooms.front()
        .shrunk(-1)
        .cells_where([&](Cell cell) { return level.tiles[cell] == levels::Tile::Door; })
        .at(0);
}

}  // namespace

TEST_CASE("digging the next chamber changes nothing that can be seen") {
    Viewer viewer(rules::start_world(tame_endless(), GENERATE(1, 2, 3), 9));
    walk_until_about_to(viewer, "fixture.changed", levels::Tile::Chest);
    const levels::Level& shown = viewer.scene.shown_level();
    const Cell door = exit_of(shown);
    const Cell inward = shown.rooms.front().nearest_to(door) - door;
    const std::vector<glm::vec3> props = props_in_sight(viewer);
    const std::vector<float> rock = rock_before(shown, door, inward);

    viewer.act(next_on_errand(viewer.world));
    REQUIRE(shown.rooms.size() == 2);
    CHECK((props_in_sight(viewer) == props));
    CHECK((rock_before(shown, door, inward) == rock));
}

TEST_CASE("the chamber that is left stays until its door has fallen, and the next keeps its look") {
    Viewer viewer(rules::start_world(tame_endless(), GENERATE(1, 2, 3), 9));
    walk_until_about_to(viewer, "level.continued", levels::Tile::OpenDoor);
    const levels::Level& shown = viewer.scene.shown_level();
    const Cell door = viewer.world.player.cell;
    const Cell old_start = shown.start + offset_of(direction_of(ray_along(shown.heading))) * 3;
    const std::vector<glm::vec3> props = props_in_sight(viewer);

    viewer.act(next_on_errand(viewer.world));
    const Cell inward = viewer.world.player.cell - door;
    const std::vector<float> rock = rock_before(shown, door, inward);
    CHECK_FALSE(viewer.scene.is_in_transit());
    CHECK((props_in_sight(viewer) == props));
    CHECK_FALSE(levels::is_rock(shown.tile_at(old_start)));

    viewer.wait(1.0F, [&] {
        CHECK(viewer.scene.screen_fade() == 0.0F);
        const float through = glm::dot(terrain::plan_of(viewer.scene.eye().position) - terrain::middle_of(door),
                                       terrain::vector_of(inward));
        if (through < 0.3F) CHECK(shown.tile_at(door) == levels::Tile::OpenDoor);
    });
    CHECK(shown.tile_at(door) == levels::Tile::SealedDoor);
    CHECK(levels::is_rock(shown.tile_at(old_start)));
    CHECK((rock_before(shown, door, inward) == rock));
}

TEST_CASE("a door's slab is never in the way of the head, however the player hurries") {
    Viewer viewer(rules::start_world(tame_endless(), 1, 1));
    viewer.settings.comfort.step_seconds = GENERATE(0.15F, 0.4F);
    walk_until_about_to(viewer, "fixture.changed", levels::Tile::Door);
    for (int steps = 0; steps < 4; ++steps) viewer.act(next_on_errand(viewer.world));
    REQUIRE(viewer.world.level_number == 2);
    const glm::vec2 door =
        terrain::middle_of(levels::find_tile(viewer.world.level(), levels::Tile::SealedDoor).value());

    int frames_in_doorway = 0;
    viewer.wait(1.5F, [&] {
        if (glm::distance(terrain::plan_of(viewer.scene.eye().position), door) > 0.25F) return;
        ++frames_in_doorway;
        CHECK(std::ranges::none_of(all_that_moves(viewer.render_list()).vertices, [&](const terrain::Vertex& vertex) {
            return glm::distance(terrain::plan_of(vertex.position), door) < 0.34F &&
                   vertex.position.y < terrain::kEyeHeight + 0.15F && vertex.position.y > 0.1F &&
                   vertex.texture.z == static_cast<float>(terrain::Surface::Wood);
        }));
    });
    CHECK(frames_in_doorway > 0);
}

TEST_CASE("no frame from chamber to chamber bakes more than a few chunks") {
    Viewer viewer(rules::start_world(tame_endless(), GENERATE(1, 2), 1));
    terrain::FieldWindow field;
    const auto bake = [&] {
        int chunks = 0;
        const RenderList& render_list = viewer.render_list();
        field.update(
            *render_list.level, *render_list.landform, terrain::plan_of(render_list.eye.position),
            [&](const auto& /*chunk*/) { ++chunks; }, render_list.enclosure);
        return chunks;
    };
    for (int chunks = 1; chunks > 0;) chunks = bake();
    int most = 0;
    while (viewer.world.level_number < 3) {
        viewer.act(next_on_errand(viewer.world));
        for (int frame = 0; frame < 12; ++frame) {
            viewer.scene.advance(1.0F / 30.0F);
            most = std::max(most, bake());
        }
    }
    CHECK(most > 0);
    CHECK(most <= 4);
}

TEST_CASE("nothing is remembered of the chambers that are left") {
    Viewer viewer(rules::start_world(tame_endless(), 1, 1));
    const std::size_t slot_tiles =
        std::size_t{1} * viewer.world.level().rooms.front().width() * viewer.world.level().rooms.front().height();
    while (viewer.world.level_number < 15) {
        const int level_number = viewer.world.level_number;
        viewer.act(next_on_errand(viewer.world));
        viewer.scene.advance(0.4F);
        viewer.render_list();
        if (viewer.world.level_number == level_number) continue;
        viewer.scene.settle();
        CHECK(viewer.scene.tile_models().size() < slot_tiles * 2 / 3);
        CHECK(viewer.render_list().creatures.size() <= viewer.world.floor().creatures.size());
    }
}

TEST_CASE("a shut door hides what is behind it, and the eyes adapt to it as to a wall") {
    const auto exposure_before = [](const std::string& sign) {
        Viewer viewer(
            rules::start_world(endless_mode(), 1, levels::level_from_rows({".", ".", "k", ".", ".", sign, "@"})));
        viewer.scene.settle();
        const auto is_beyond = [](const terrain::PointLight& glow) { return glow.position.z < 5.5F; };
        CHECK(std::ranges::any_of(viewer.render_list().point_lights, is_beyond) == (sign == "-"));
        return viewer.render_list().vision.exposure;
    };
    CHECK(exposure_before("=") < 0.85F * exposure_before("-"));
}

TEST_CASE("the first chamber of an open cave encloses nothing") {
    Viewer viewer(rules::start_world(escape_mode(), 1, 1));
    REQUIRE_FALSE(viewer.world.level().rooms.empty());
    CHECK_FALSE(viewer.render_list().enclosure);
}

}  // namespace shadowlight::scene
