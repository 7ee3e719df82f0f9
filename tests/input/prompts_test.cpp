#include "input/prompts.hpp"

#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {

TEST_CASE("prompts name the device and the keymap in use") {
    CHECK(make_prompts(settings::InputDevice::Keyboard).name_of(settings::Action::Help) == "H");
    CHECK(make_prompts(settings::InputDevice::Keyboard).name_of(settings::Action::Confirm) == "Space");
    CHECK(make_prompts(settings::InputDevice::Keyboard).name_of(settings::Action::CycleLight) == "F");
    CHECK(make_prompts(settings::InputDevice::Keyboard, {settings::Keymap::Original})
              .name_of(settings::Action::CycleLight) == "S");
    CHECK(make_prompts(settings::InputDevice::Keyboard, {settings::Keymap::Original})
              .first_person_help.front()
              .controls == "W A X D");
    CHECK(make_prompts(settings::InputDevice::Gamepad).name_of(settings::Action::CycleLight) == "X");
    CHECK(make_prompts(settings::InputDevice::Gamepad).name_of(settings::Action::Help).empty());
}

TEST_CASE("prompts and the help follow a change of binding") {
    settings::ControlSettings settings;
    settings::rebind(settings, {settings::Control::I, settings::Action::Forward}, 0);
    settings::rebind(settings, {settings::Control::MouseRight, settings::Action::BrightenLight}, 0);
    settings::rebind(settings, {settings::Control::PadRightTrigger, settings::Action::Crank}, 0);
    settings::rebind(settings, {settings::Control::A, settings::Action::StepLeft}, 0);
    const Prompts prompts = make_prompts(settings::InputDevice::Keyboard, settings);
    CHECK(prompts.first_person_help.front().controls == "I – S D");
    CHECK(std::ranges::count(prompts.first_person_help, "Right click Wheel down", &HelpLine::controls) == 1);
    CHECK(make_prompts(settings::InputDevice::Gamepad, settings).name_of(settings::Action::Crank) == "RT");
}

TEST_CASE("on AZERTY the help shows Z Q S D") {
    const auto azerty = KeyboardLayout({{settings::Control::W, "z"},
                                        {settings::Control::A, "q"},
                                        {settings::Control::Q, "a"},
                                        {settings::Control::M, ","}});
    const Prompts prompts = make_prompts(settings::InputDevice::Keyboard, {}, azerty);
    CHECK(prompts.first_person_help.front().controls == "Z Q S D");
    CHECK(prompts.name_of(settings::Action::ToggleMap) == ",");
}

TEST_CASE("an accented label is kept, and one in another script gives way to the Latin letter on the same key") {
    const auto layout = KeyboardLayout({{settings::Control::F, "é"}, {settings::Control::R, "к"}});
    CHECK(make_prompts(settings::InputDevice::Keyboard, {}, layout).name_of(settings::Action::CycleLight) == "é");
    CHECK(make_prompts(settings::InputDevice::Keyboard, {}, layout).name_of(settings::Action::Crank) == "R");
}

}  // namespace shadowlight::input
