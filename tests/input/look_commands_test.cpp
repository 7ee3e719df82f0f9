#include "input/look_commands.hpp"

#include "input/test_controls.hpp"
#include "rules/light/beam.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {
namespace {

// To near the eastern edge of the tile, from the north.
void sidle_east(FreeControls& desk) {
    desk.hold(settings::Control::D, 0.35F);
    desk.pass(1.0F);
    REQUIRE(desk.world.turn == 0);
}

void face(FreeControls& desk, Cell cell) {
    desk.turn_to(terrain::bearing_along(terrain::middle_of(cell) - desk.place()));
    desk.frame();
}

}  // namespace

TEST_CASE("looking down lowers the lamp, in few commands, and looking up again raises it") {
    FreeControls desk;
    for (const float counts : {1.0F, -1.0F}) {
        for (int frames = 0; frames < 600; ++frames) {
            desk.pending.emplace_back(MouseTurned{{0.0F, counts}});
            desk.frame();
        }
        CHECK(desk.world.player.tilt == (counts > 0.0F ? -60 : 0));
    }
    CHECK(commands_given<rules::Tilt>(desk) == 20);
    CHECK(desk.world.turn == 0);
}

TEST_CASE("a game that is continued with the lamp lowered keeps it so") {
    rules::World world = world_from_ascii(open_hall());
    rules::step(world, rules::Tilt{rules::kLoweredTilt});
    FreeControls desk(world);
    desk.pass(0.5F);
    CHECK(desk.commands.empty());
    CHECK(desk.controls.gaze().is_lowered());
}

TEST_CASE("what is faced from the edge of a tile is in the beam's core") {
    FreeControls desk({".S.", ".@.", "..."}, 0);
    sidle_east(desk);
    face(desk, {1, 0});
    CHECK(desk.controls.gaze().aim() < 330.0F);
    desk.tap(settings::Control::Period);
    desk.pass(0.5F);
    CHECK((desk.world.floor().creatures.empty() || desk.world.floor().creatures.front().burns == 1));
}

TEST_CASE("the heading is the gaze's again once there is nothing to correct it for") {
    FreeControls desk({".S.", ".@.", "..."}, 0);
    sidle_east(desk);
    face(desk, {1, 0});
    CHECK(desk.world.player.heading != desk.controls.gaze().told_heading());
    desk.world.floor().creatures.clear();
    desk.frame();
    CHECK(desk.world.player.heading == desk.controls.gaze().told_heading());
}

TEST_CASE("a shot from the edge of a tile goes at what is sighted") {
    FreeControls desk({".Z.", "...", "...", ".@."}, 0);
    desk.world.player.light = rules::Light::Off;
    sidle_east(desk);
    face(desk, {1, 0});
    CHECK(std::abs(turn_between(0.0F, desk.controls.gaze().aim())) > 10.0F);
    CHECK(std::abs(turn_between(0.0F, sighted_bearing(desk.world, desk.controls.gaze(), desk.place()))) < 0.01F);
}

}  // namespace shadowlight::input
