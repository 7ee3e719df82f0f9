#include "scene/creatures/figure_pose.hpp"

#include "scene/creatures/wall_contact.hpp"
#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/bodies.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

std::string any_posed_shape() { return std::string(GENERATE(from_range(creature_shapes()))); }

// The player dies at once, by the only creature, which is behind them.
rules::World world_killed_by(char sign) {
    rules::World world = world_from_ascii({".....", ".....", "..@..", std::string("..") + sign + "..", "....."});
    world.over = rules::Ending::Dead;
    world.killer.creature = world.floor().creatures.at(0).kind;
    return world;
}

char sign_of(const std::string& name) {
    return std::ranges::find(escape_mode().creatures, name, &rules::CreatureKind::name)->sign;
}

}  // namespace

TEST_CASE("feet and hands stand on uneven ground as they would on a level floor") {
    const std::string shape = GENERATE("sleeper", "stalker", "hound");
    const terrain::Landform hills = Viewer(rules::start_world(escape_mode(), 4)).scene.landform();
    float steepest = 0.0F;
    for (int trial = 0; trial < 60; ++trial) {
        const Figure figure{.shape = shape,
                            .place = 1.7F * glm::vec2(trial, trial % 7),
                            .facing = 50.0F * static_cast<float>(trial),
                            .alert = 1.0F};
        const PosedFigure level = pose_figure(figure);
        const PosedFigure sloping = pose_figure(figure, hills);
        for (const std::size_t foot : level.model.feet) {
            const glm::vec3 point = level.point_at(foot);
            const float rise = hills.ground_at(terrain::plan_of(point)).floor - hills.ground_at(figure.place).floor;
            if (point.y > 0.1F || std::abs(rise) > 0.15F) continue;
            steepest = std::max(steepest, std::abs(rise));
            CAPTURE(shape, trial, rise);
            CHECK(glm::distance(sloping.point_at(foot), point + rise * terrain::kUp) < 0.02F);
        }
    }
    CHECK(steepest > 0.04F);
}

TEST_CASE("a foot that is down does not slide as its creature walks") {
    const std::string shape = any_posed_shape();
    const CreatureModel& model = creature_model(shape);
    constexpr int kMoments = 40;
    for (const std::size_t foot : model.feet) {
        std::vector<glm::vec3> path;
        for (int moment = 0; moment <= kMoments; ++moment) {
            const float steps = 2.0F * static_cast<float>(moment) / kMoments;
            const Figure figure{.shape = shape,
                                .place = {0.0F, -steps * model.step_length},
                                .steps = steps,
                                .pace = 1.0F,
                                .alert = 1.0F};
            path.push_back(pose_figure(figure).point_at(foot));
        }
        if (std::ranges::min(path, {}, [](glm::vec3 point) { return point.y; }).y > 0.1F) continue;
        int still = 0;
        for (int moment = 0; moment < kMoments; ++moment)
            still += glm::distance(path[moment], path[moment + 1]) < 0.2F * 2.0F * model.step_length / kMoments ? 1 : 0;
        CAPTURE(shape, model.model.nodes[foot].name);
        CHECK(still >= kMoments * 3 / 10);
    }
}

TEST_CASE("a head turns to what it attends to, but not right round") {
    const auto bearing_of_face = [](float gaze, float attention) {
        const PosedFigure posed = pose_figure({.shape = "stalker",
                                               .alert = 1.0F,
                                               .attention = attention,
                                               .gaze = terrain::at_height(3.0F * terrain::toward_bearing(gaze), 0.8F)});
        return terrain::bearing_along(terrain::plan_of(-posed.posture.matrix_of(posed.model.heads.at(0))[2]));
    };
    const float ahead = bearing_of_face(0.0F, 1.0F);
    CHECK(bearing_of_face(50.0F, 1.0F) - ahead == Approx(50.0F).margin(5.0F));
    CHECK(bearing_of_face(-50.0F, 1.0F) - ahead == Approx(-50.0F).margin(5.0F));
    CHECK(bearing_of_face(50.0F, 0.0F) == Approx(ahead).margin(2.0F));
    CHECK(bearing_of_face(180.0F, 1.0F) == Approx(ahead).margin(2.0F));
}

TEST_CASE("no pose blends into another with a jump, and no loop jumps where it joins") {
    const std::string shape = any_posed_shape();
    constexpr int kParts = 25;
    int state = 0;
    for (float Figure::*share : {&Figure::pace, &Figure::cower, &Figure::wind_up, &Figure::strike, &Figure::sleep}) {
        Figure from{.shape = shape, .alert = 1.0F};
        float longest = 0.0F;
        float whole = 0.0F;
        for (int part = 1; part <= kParts; ++part) {
            Figure to = from;
            to.*share = static_cast<float>(part) / kParts;
            const float moved = movement_between(std::exchange(from, to), to);
            longest = std::max(longest, moved);
            whole += moved;
        }
        CAPTURE(shape, state++);
        CHECK(longest <= 0.2F * whole + 0.005F);
    }
    CAPTURE(shape);
    for (const float alert : {0.0F, 1.0F}) {
        CHECK(movement_between({.shape = shape, .time = -1e-4F, .alert = alert}, {.shape = shape, .alert = alert}) <
              0.02F);
        CHECK(movement_between({.shape = shape, .steps = -1e-4F, .pace = 1.0F, .alert = alert},
                               {.shape = shape, .pace = 1.0F, .alert = alert}) < 0.02F);
    }
}

TEST_CASE("a shadow takes the wall that can be seen, and none in the open") {
    const levels::Level passage = levels::level_from_rows({"#.#", "#.#", "#.#", "#@#"});
    const auto wall_in_passage = [&](float side) {
        return wall_near(passage, {1.5F, 1.5F}, {1.5F, 3.5F}, side).value();
    };
    CHECK(wall_in_passage(1.0F).normal == glm::vec2(-1.0F, 0.0F));
    CHECK(wall_in_passage(-1.0F).point == glm::vec2(1.0F, 1.5F));

    const levels::Level hall = levels::level_from_rows({".....", ".....", ".....", ".....", "..@.."});
    CHECK(!wall_near(hall, {2.5F, 2.5F}, {2.5F, 4.5F}, 1.0F));
}

TEST_CASE("a shadow lies flat on a wall from afar, stands out of it when near, and frays in the beam") {
    const auto shadow_at = [](int range) {
        levels::Rows rows(6, ".");
        rows[5] = "@";
        rows[5 - range] = "S";
        Viewer viewer(rows);
        viewer.scene.settle();
        return viewer.render_list().creatures.at(0);
    };
    CHECK(shadow_at(4).flatness > 0.95F);
    CHECK(shadow_at(1).flatness < 0.05F);
    CHECK(staged_alone({.burn = 1.0F}).creatures.at(0).fray == 1.0F);
    const CreatureInstance solid = staged_alone({.shape = "sleeper", .burn = 1.0F, .flatness = 1.0F}).creatures.at(0);
    CHECK(solid.fray + solid.flatness == 0.0F);
}

TEST_CASE(
    "each of Escape's four has a death scene of its own, in which the eye is turned to it and stays in its place") {
    std::vector<float> heights;
    for (const std::string name : {"shadow", "sleeper", "stalker", "burrower"}) {
        CAPTURE(name);
        Viewer viewer(world_killed_by(sign_of(name)));
        const glm::vec2 place = terrain::plan_of(viewer.scene.eye().position);
        viewer.scene.present({rules::GameEnded{rules::GameEnded::Lost}});
        viewer.wait(0.42F * kDeathSeconds);
        const RenderList& shown = viewer.render_list();
        REQUIRE(shown.creatures.size() == 1);
        CHECK(shown.creatures[0].body.model == &model_of_shape(name));
        CHECK(glm::distance(terrain::plan_of(shown.eye.position), place) < 0.01F);
        CHECK(glm::dot(terrain::toward_bearing(shown.eye.yaw), glm::normalize(shown.creatures[0].place - place)) >
              0.9F);
        for (const float other : heights) CHECK(std::abs(shown.eye.position.y - other) > 0.1F);
        heights.push_back(shown.eye.position.y);
    }
}

TEST_CASE("with motion turned off, a killer comes round to a camera that keeps still") {
    Viewer viewer(world_killed_by(sign_of("stalker")));
    viewer.settings.comfort.motion = false;
    viewer.scene.present({rules::GameEnded{rules::GameEnded::Lost}});
    viewer.wait(0.7F * kDeathSeconds);
    CHECK(viewer.scene.eye().yaw == 0.0F);
    CHECK(viewer.render_list().creatures.at(0).place.y < viewer.scene.eye().position.z);
}

}  // namespace shadowlight::scene
