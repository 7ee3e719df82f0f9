#include "input/test_controls.hpp"
#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {

TEST_CASE("with smooth turning a key turns for as long as it is held, at any frame rate") {
    TestControls desk;
    desk.settings.controls.key_turning = settings::Turning::Smooth;
    desk.frame_seconds = GENERATE(0.01F, 0.1F);
    const float before = desk.controls.gaze().aim();
    desk.hold(settings::Control::E, 0.5F);
    desk.pass(1.0F);
    CHECK(std::abs(turn_between(before, desk.controls.gaze().aim()) - 72.0F) < 0.1F);

    desk.press(settings::Control::Q);
    desk.frame();
    desk.controls.handle(FocusChanged{false});
    const float left_at = desk.controls.gaze().aim();
    desk.pass(1.0F);
    CHECK(desk.controls.gaze().aim() == left_at);
}

TEST_CASE("with snap turning the stick turns 45 degrees a push, however it trembles") {
    TestControls desk;
    desk.settings.controls.stick_turning = settings::Turning::Snap;
    const float before = desk.controls.gaze().aim();
    for (const float push : {0.5F, 0.8F, 0.6F, 0.8F, 0.0F, 1.0F, 0.0F}) {
        desk.sticks = SticksMoved{.right = {push, 0.0F}};
        desk.pass(0.05F);
    }
    CHECK(turn_between(before, desk.controls.gaze().aim()) == 90.0F);
}

TEST_CASE("a new binding works at once") {
    TestControls desk;
    settings::rebind(desk.settings.controls, {settings::Control::MouseLeft, settings::Action::Forward}, 0);
    for (const settings::Control control : {settings::Control::W, settings::Control::MouseLeft}) desk.tap(control);
    desk.pass(1.0F);
    CHECK(desk.steps.size() == 1);
}

}  // namespace shadowlight::input
