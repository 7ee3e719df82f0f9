#include "input/desk.hpp"
#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight {

TEST_CASE("with smooth turning a key turns for as long as it is held, at any frame rate") {
    Desk desk;
    desk.settings.controls.key_turning = Turning::Smooth;
    desk.frame_seconds = GENERATE(0.01F, 0.1F);
    const float before = desk.controls.gaze().aim();
    desk.hold(Control::E, 0.5F);
    desk.pass(1.0F);
    CHECK(std::abs(turn_between(before, desk.controls.gaze().aim()) - 72.0F) < 0.1F);

    desk.press(Control::Q);
    desk.frame();
    desk.controls.handle(FocusChanged{false});
    const float left_at = desk.controls.gaze().aim();
    desk.pass(1.0F);
    CHECK(desk.controls.gaze().aim() == left_at);
}

TEST_CASE("with snap turning the stick turns 45 degrees a push, however it trembles") {
    Desk desk;
    desk.settings.controls.stick_turning = Turning::Snap;
    const float before = desk.controls.gaze().aim();
    for (const float push : {0.5F, 0.8F, 0.6F, 0.8F, 0.0F, 1.0F, 0.0F}) {
        desk.sticks = SticksMoved{.right = {push, 0.0F}};
        desk.pass(0.05F);
    }
    CHECK(turn_between(before, desk.controls.gaze().aim()) == 90.0F);
}

TEST_CASE("a new binding works at once") {
    Desk desk;
    rebind(desk.settings.controls, {Control::MouseLeft, Action::Forward}, 0);
    for (const Control control : {Control::W, Control::MouseLeft}) desk.tap(control);
    desk.pass(1.0F);
    CHECK(desk.steps.size() == 1);
}

}  // namespace shadowlight
