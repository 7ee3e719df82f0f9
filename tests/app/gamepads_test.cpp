#include "app/window/gamepads.hpp"

#include "support/catch.hpp"

namespace shadowlight::app {
namespace {

std::vector<input::InputEvent> pad_events(Gamepads& gamepads, const Joysticks& joysticks) {
    std::vector<input::InputEvent> events;
    gamepads.update(joysticks, events);
    return events;
}

}  // namespace

TEST_CASE("a pad is read whenever it is plugged in, and behind whatever else") {
    Gamepads gamepads("db.txt");
    Joysticks joysticks{Joystick{.kind = Joystick::Kind::Other, .buttons = 0b10, .sticks = {{1.0F, 1.0F}, {}}}};
    CHECK(pad_events(gamepads, joysticks).empty());

    joysticks[1] = {.kind = Joystick::Kind::Pad, .buttons = 0b1, .sticks = {{0.5F, 0.0F}, {}}};
    const std::vector<input::InputEvent> found = pad_events(gamepads, joysticks);
    REQUIRE(found.size() == 3);
    CHECK(std::holds_alternative<input::PadFound>(found[0]));
    CHECK(std::get<input::Pressed>(found[1]).control == settings::Control::PadA);
    CHECK(std::get<input::SticksMoved>(found[2]).left.x == 0.5F);
    CHECK(pad_events(gamepads, joysticks).size() == 1);

    joysticks[1] = {};
    const std::vector<input::InputEvent> lost = pad_events(gamepads, joysticks);
    REQUIRE(lost.size() == 2);
    CHECK(std::holds_alternative<input::PadLost>(lost[0]));
    CHECK(std::get<input::Released>(lost[1]).control == settings::Control::PadA);
    CHECK(gamepads.take_notices().empty());
}

TEST_CASE("a trigger is a button, and one that trembles is pressed once") {
    Gamepads gamepads("db.txt");
    std::vector<settings::Control> pressed;
    for (const float pull : {0.5F, 0.72F, 0.68F, 0.72F, 0.0F, 1.0F}) {
        const Joysticks joysticks{Joystick{.kind = Joystick::Kind::Pad, .triggers = {0.0F, pull}}};
        for (const input::InputEvent& event : pad_events(gamepads, joysticks))
            if (const auto* press = std::get_if<input::Pressed>(&event)) pressed.push_back(press->control);
    }
    CHECK(pressed == std::vector{settings::Control::PadRightTrigger, settings::Control::PadRightTrigger});
}

TEST_CASE("a pad with no mapping is named once, with where its mapping goes") {
    Gamepads gamepads("db.txt");
    const Joysticks joysticks{Joystick{.kind = Joystick::Kind::UnknownPad, .name = "Odd {Pad}"}};
    CHECK(pad_events(gamepads, joysticks).empty());
    CHECK(pad_events(gamepads, joysticks).empty());
    CHECK(gamepads.take_notices() ==
          std::vector<std::string>{
              "The layout of \"Odd {Pad}\" is not known. To play with it, put its mapping in db.txt"});
}

}  // namespace shadowlight::app
