#include "input/prompts.hpp"

#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight {

TEST_CASE("prompts name the device and the keymap in use") {
    CHECK(make_prompts(InputDevice::Keyboard).name_of(Action::Help) == "H");
    CHECK(make_prompts(InputDevice::Keyboard).name_of(Action::Confirm) == "Space");
    CHECK(make_prompts(InputDevice::Keyboard).name_of(Action::CycleLight) == "F");
    CHECK(make_prompts(InputDevice::Keyboard, {Keymap::Original}).name_of(Action::CycleLight) == "S");
    CHECK(make_prompts(InputDevice::Keyboard, {Keymap::Original}).first_person_help.front().controls == "W A X D");
    CHECK(make_prompts(InputDevice::Gamepad).name_of(Action::CycleLight) == "X");
    CHECK(make_prompts(InputDevice::Gamepad).name_of(Action::Help).empty());
}

TEST_CASE("prompts and the help follow a change of binding") {
    ControlSettings settings;
    rebind(settings, {Control::I, Action::Forward}, 0);
    rebind(settings, {Control::MouseRight, Action::BrightenLight}, 0);
    rebind(settings, {Control::PadRightTrigger, Action::Crank}, 0);
    rebind(settings, {Control::A, Action::StepLeft}, 0);
    const Prompts prompts = make_prompts(InputDevice::Keyboard, settings);
    CHECK(prompts.first_person_help.front().controls == "I – S D");
    CHECK(std::ranges::count(prompts.first_person_help, "Right click Wheel down", &HelpLine::controls) == 1);
    CHECK(make_prompts(InputDevice::Gamepad, settings).name_of(Action::Crank) == "RT");
}

TEST_CASE("on AZERTY the help shows Z Q S D") {
    const auto azerty = KeyboardLayout({{Control::W, "z"}, {Control::A, "q"}, {Control::Q, "a"}, {Control::M, ","}});
    const Prompts prompts = make_prompts(InputDevice::Keyboard, {}, azerty);
    CHECK(prompts.first_person_help.front().controls == "Z Q S D");
    CHECK(prompts.name_of(Action::ToggleMap) == ",");
}

TEST_CASE("an accented label is kept, and one in another script gives way to the Latin letter on the same key") {
    const auto layout = KeyboardLayout({{Control::F, "é"}, {Control::R, "к"}});
    CHECK(make_prompts(InputDevice::Keyboard, {}, layout).name_of(Action::CycleLight) == "é");
    CHECK(make_prompts(InputDevice::Keyboard, {}, layout).name_of(Action::Crank) == "R");
}

}  // namespace shadowlight
