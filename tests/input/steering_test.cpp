#include "input/steering.hpp"

#include "input/test_controls.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {
namespace {

Direction steer_on(const levels::Rows& rows, float bearing) {
    return Steering().choose(world_from_ascii(rows), bearing);
}

}  // namespace

TEST_CASE("a first step goes in the nearest compass direction") {
    for (int bearing = -720; bearing <= 720; bearing += 7) {
        const Direction chosen = steer_on({"...", ".@.", "..."}, static_cast<float>(bearing));
        CHECK(std::abs(turn_between(static_cast<float>(heading_of(chosen)), static_cast<float>(bearing))) <= 22.5F);
    }
}

TEST_CASE("a step into rock takes the next nearest way, if that is plain floor") {
    CHECK(steer_on({"###", "#@.", "###"}, 55.0F) == Direction::East);
    CHECK(steer_on({"###", "#@.", "###"}, 35.0F) == Direction::NorthEast);
    CHECK(steer_on({"###", "#@^", "###"}, 55.0F) == Direction::NorthEast);
    CHECK(steer_on({"###", "#@v", "###"}, 55.0F) == Direction::NorthEast);
    CHECK(steer_on({"###", "#@+", "###"}, 55.0F) == Direction::NorthEast);
    CHECK(steer_on({"###", "#@S", "###"}, 55.0F) == Direction::NorthEast);
}

TEST_CASE("a step straight at rock goes round it only if there is one way round") {
    CHECK(steer_on({".##", "#@#"}, 0.0F) == Direction::NorthWest);
    CHECK(steer_on({"##.", "#@#"}, 0.0F) == Direction::NorthEast);
    CHECK(steer_on({".#.", "#@#"}, 0.0F) == Direction::North);
}

TEST_CASE("a compass key goes exactly where it says") {
    TestControls desk({"##.", "#@#"}, settings::InputContext::Map);
    desk.tap(settings::Control::W);
    desk.frame();
    CHECK(desk.steps == Directions{Direction::North});
}

TEST_CASE("a held walk never strays a tile from the line of the gaze") {
    for (int yaw = 0; yaw < 360; yaw += 11) {
        TestControls desk;
        desk.pending = {MouseTurned{{static_cast<float>(yaw) * 10.0F, 0.0F}}, Pressed{settings::Control::W}};
        desk.pass(6.0F);
        const Cell walked = desk.world.player.cell - Cell{20, 20};
        const double radians = static_cast<float>(yaw) / kDegreesPerRadian;
        CHECK(std::abs(walked.x * std::cos(radians) + walked.y * std::sin(radians)) < 0.6);
        CHECK(walked.x * std::sin(radians) - walked.y * std::cos(radians) > 13.0);
    }
}

TEST_CASE("tapped steps follow the gaze as held ones do") {
    TestControls desk(settings::InputContext::FirstPerson, world_from_ascii(open_hall(), "normal", {.heading = 200}));
    for (int taps = 0; taps < 10; ++taps) {
        desk.tap(settings::Control::W);
        desk.pass(0.6F);
    }
    CHECK(desk.world.player.cell == Cell{16, 30});
}

TEST_CASE("a held walk reaches the ladder that it is aimed at") {
    const rules::World world = world_from_ascii({".....", "..^..", ".....", ".@..."}, "normal", {.heading = 27});
    TestControls desk(settings::InputContext::FirstPerson, world);
    desk.hold(settings::Control::W, 1.5F);
    CHECK(desk.world.over);
}

TEST_CASE("a held walk is not stopped by a creature that is too far off to make out") {
    levels::Rows rows = open_hall();
    rows[8][20] = 'Z';
    TestControls desk(rows);
    desk.hold(settings::Control::W, 1.9F);
    CHECK(desk.steps.size() == 5);
}

TEST_CASE("the rules' heading keeps within a degree of the gaze, however finely the mouse moves") {
    TestControls desk;
    Random random(5);
    for (int frame = 0; frame < 2000; ++frame) {
        desk.pending = {MouseTurned{{static_cast<float>(random.below(23)) - 8.0F, 0.0F}}};
        desk.frame();
        REQUIRE(std::abs(turn_between(static_cast<float>(desk.world.player.heading), desk.controls.gaze().yaw())) <
                0.6F);
    }
    CHECK(desk.world.turn == 0);
}

TEST_CASE("a turn by key eases without overshooting, the same at any frame rate") {
    Gaze fine;
    Gaze coarse;
    fine.turn(45.0F);
    coarse.turn(45.0F);
    CHECK(fine.take_pending_turn() == 45);
    for (int frame = 0; frame < 20; ++frame) {
        const float before = fine.yaw();
        fine.advance(0.01F);
        CHECK((fine.yaw() > before && fine.yaw() < 45.0F));
    }
    coarse.advance(0.2F);
    CHECK(fine.yaw() == Approx(coarse.yaw()).margin(0.01));
    CHECK(fine.yaw() > 40.0F);
}

TEST_CASE("the pitch stops short of straight up, and can be inverted") {
    TestControls desk;
    desk.settings.controls.invert_look = GENERATE(false, true);
    desk.controls.handle(MouseTurned{{0.0F, -5000.0F}});
    CHECK(desk.controls.gaze().pitch() == (desk.settings.controls.invert_look ? -85.0F : 85.0F));
}

}  // namespace shadowlight::input
