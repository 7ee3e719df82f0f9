// Where the lamp is the only light, and a touch restarts the level.
#include "rules/light/beam.hpp"
#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"

namespace shadowlight::scene {
namespace {

void wait_to_be_caught(Viewer& viewer) {
    for (int turn = 0; turn < 30 && viewer.world.restarts == 0; ++turn) {
        viewer.scene.settle();
        viewer.act(rules::Wait{});
    }
    REQUIRE(viewer.world.restarts == 1);
}

}  // namespace

TEST_CASE("a lone beam is on the gaze however the eye turns, and level in a mode where it does not tilt") {
    Viewer viewer(night_on({".....", "..@..", "....."}));
    const bool tilts = viewer.world.mode.beam.tilts = GENERATE(true, false);
    const float pitch = GENERATE(-70.0F, 0.0F, 45.0F);
    viewer.scene.aim(200.0F, pitch);
    viewer.wait(kViewFrameSeconds);
    const Spotlight& lamp = viewer.scene.spotlight();
    CHECK(lamp.is_only_light);
    CHECK(lamp.angle == static_cast<float>(viewer.world.mode.beam.angle));
    CHECK(lamp.pose.yaw == Approx(200.0F).margin(0.5F));
    CHECK(lamp.pose.pitch == Approx(tilts ? pitch : 0.0F).margin(1.0F));
    CHECK(glm::distance(terrain::plan_of(lamp.pose.position), terrain::middle_of(viewer.world.player.cell)) < 0.2F);
}

TEST_CASE("a lowered lone beam ends just past the last tile that it lights, and its bounce shows the way") {
    Viewer viewer(night_on({"@......."}));
    viewer.act(rules::Tilt{rules::kLoweredTilt});
    viewer.scene.aim(90.0F, rules::kLoweredTilt);
    viewer.scene.settle();
    const auto last_tile = static_cast<float>(viewer.world.mode.beam.lowered_reach);
    CHECK(viewer.scene.spotlight().reach > last_tile);
    CHECK(viewer.scene.spotlight().reach < last_tile + 1.0F);
    CHECK(viewer.render_list().bounce.reach > 1.0F);
}

TEST_CASE("beside a lone beam nothing shines: no item, no daylight, no bounce") {
    Viewer viewer(night_on({".b.^.", ".@...", "....."}, {.heading = 60}));
    viewer.scene.settle();
    const RenderList& render_list = viewer.render_list();
    CHECK(render_list.point_lights.empty());
    CHECK(render_list.daylight.y == 0.0F);
    CHECK(render_list.bounce.reach < 0.01F);
    REQUIRE_FALSE(render_list.particles.empty());
    for (const Particle& particle : render_list.particles) CHECK(particle.glow == glm::vec3(0.0F));
}

TEST_CASE("a creature at a lone beam's edge is lit just when the rules say") {
    Viewer viewer(night_on({"..Z", "...", "..@"}, {.heading = 320}));
    int lit = 0;
    for (int degrees = 0; degrees < 24; degrees += 2) {
        viewer.act(rules::Look{2});
        viewer.scene.aim(static_cast<float>(viewer.world.player.heading), 0.0F);
        viewer.wait(0.25F);
        const bool in_beam = viewer.world.floor().creatures.at(0).in_beam;
        CHECK(viewer.render_list().creatures.at(0).lit == Approx(in_beam ? 1.0F : 0.0F).margin(0.01F));
        lit += static_cast<int>(in_beam);
    }
    CHECK(lit > 0);
    CHECK(lit < 12);
}

TEST_CASE("a player who is caught sees the catcher, then black, and wakes at the start") {
    Viewer viewer(night_on({"@...Z"}));
    const bool motion = viewer.settings.comfort.motion = GENERATE(true, false);
    viewer.act(stride(Direction::East));
    viewer.act(rules::Look{180});
    viewer.scene.aim(270.0F, 0.0F);
    wait_to_be_caught(viewer);

    viewer.wait(0.5F);
    CHECK(viewer.scene.eye().yaw == Approx(motion ? 90.0F : 270.0F).margin(6.0F));
    CHECK(viewer.render_list().creatures.at(0).lit == 1.0F);

    glm::vec2 place = terrain::plan_of(viewer.scene.eye().position);
    viewer.wait(kCaughtSeconds - 0.6F, [&] {
        CHECK(viewer.scene.is_in_transit());
        const glm::vec2 before = std::exchange(place, terrain::plan_of(viewer.scene.eye().position));
        if (glm::distance(before, place) > 0.2F) CHECK(viewer.scene.screen_fade() == 1.0F);
    });
    viewer.scene.aim(90.0F, 0.0F);
    viewer.wait(0.2F);
    CHECK_FALSE(viewer.scene.is_in_transit());
    CHECK(viewer.scene.screen_fade() == 0.0F);
    CHECK(viewer.distance_from_player() < 0.15F);
    REQUIRE(viewer.render_list().creatures.size() == 1);
    CHECK(terrain::cell_at(viewer.render_list().creatures[0].place) == Cell{4, 0});
}

TEST_CASE("the last of the drawn levels leads to daylight, and none has a hatch") {
    const rules::Mode mode = night_mode();
    Viewer viewer(rules::start_world(mode, 1, mode.level_count));
    for (const rules::Floor& floor : viewer.world.floors)
        CHECK(floor.level.tiles.area()
                  .cells_where([&](Cell cell) { return floor.level.tiles[cell] == levels::Tile::Hatch; })
                  .empty());
    viewer.act(viewer.stand_beside(levels::Tile::Ladder));
    viewer.wait(1.5F);
    CHECK(viewer.render_list().daylight.y == 1.0F);
    viewer.scene.settle();
    CHECK(viewer.render_list().outside);
    CHECK(viewer.scene.has_ended());
}

}  // namespace shadowlight::scene
