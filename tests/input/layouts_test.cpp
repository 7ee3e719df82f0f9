// The key that a prompt names does what it says.
#include "input/mode_actions.hpp"
#include "input/prompts.hpp"
#include "input/test_controls.hpp"
#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {
namespace {

KeyboardLayout german_layout() {
    return KeyboardLayout({{settings::Control::World1, "<"},
                           {settings::shifted(settings::Control::World1), ">"},
                           {settings::Control::Comma, ","},
                           {settings::shifted(settings::Control::Comma), ";"},
                           {settings::shifted(settings::Control::Period), ":"}});
}

}  // namespace

TEST_CASE("whichever key types < > or ? does what the prompts say of it") {
    const settings::ControlSettings settings{settings::Keymap::Roguelike};
    const auto action = [&](settings::Control chord, char32_t typed) {
        return resolve_action({}, settings, settings::InputContext::Map, chord, typed);
    };
    CHECK(make_prompts(settings::InputDevice::Keyboard, settings, german_layout()).name_of(settings::Action::Ascend) ==
          "<");
    CHECK(action(settings::Control::World1, U'<') == settings::Action::Ascend);
    CHECK(action(settings::shifted(settings::Control::World1), U'>') == settings::Action::Descend);
    CHECK(action(settings::shifted(settings::Control{'-'}), U'?') == settings::Action::Help);
    CHECK(action(settings::shifted(settings::Control::M), U'?') == settings::Action::Help);        // French
    CHECK(action(settings::shifted(settings::Control::W), U'<') == settings::Action::Ascend);      // Dvorak
    CHECK(action(settings::shifted(settings::Control::Comma), U'Б') == settings::Action::Ascend);  // Russian
}

TEST_CASE("a key that the player has bound by its place keeps its meaning, and the prompts name another") {
    settings::ControlSettings settings;
    settings.rebound[{settings::Action::Crank, settings::InputDevice::Keyboard}] = {
        settings::Control::World1, settings::shifted(settings::Control::World1)};
    CHECK(settings::bound_action(settings, settings::InputContext::Map, settings::Control::World1, U'<') ==
          settings::Action::Crank);
    const Prompts prompts = make_prompts(settings::InputDevice::Keyboard, settings, german_layout());
    CHECK(prompts.name_of(settings::Action::Ascend) == "Page up");
    CHECK(prompts.name_of(settings::Action::Descend) == "Page down");

    settings.rebound[{settings::Action::Crank, settings::InputDevice::Keyboard}] = {
        *settings::control_named("Shift+,", settings::InputDevice::Keyboard)};
    CHECK(settings::bound_action(settings, settings::InputContext::Map, settings::shifted(settings::Control::Comma),
                                 U';') == settings::Action::Crank);
    CHECK(make_prompts(settings::InputDevice::Keyboard, settings, german_layout()).name_of(settings::Action::Crank) ==
          "Shift+,");
}

TEST_CASE("on Dvorak, Shift and a walking key still walk where there are no stairs") {
    TestControls desk;
    desk.pending = {Pressed{settings::Control::W, true, U'<'}, Released{settings::Control::W}};
    desk.pass(0.5F);
    CHECK(desk.steps == Directions{Direction::North});
    CHECK(resolve_action({settings::Action::Sprint}, {}, settings::InputContext::FirstPerson,
                         settings::shifted(settings::Control::W), U'<') == settings::Action::Forward);
}

TEST_CASE("a layout of another script is named by its US legends, marks and all") {
    KeyboardLayout::Characters greek{{settings::Control::Q, ";"}};
    char key = 'A';
    for (const char* letter : {"α", "β", "ψ", "δ", "ε", "φ", "γ", "η", "ι", "ξ", "κ", "λ"})
        greek[static_cast<settings::Control>(key++)] = letter;
    const Prompts prompts = make_prompts(settings::InputDevice::Keyboard, {}, KeyboardLayout(greek));
    CHECK(prompts.name_of(settings::Action::TurnLeft) == "Q");
    CHECK(prompts.name_of(settings::Action::TurnRight) == "E");
}

TEST_CASE("a Latin layout is named by its own letters") {
    const KeyboardLayout turkish(
        {{settings::Control::E, "ğ"}, {settings::Control::R, "ı"}, {settings::Control::S, "i"}});
    const Prompts prompts = make_prompts(settings::InputDevice::Keyboard, {}, turkish);
    CHECK(prompts.name_of(settings::Action::TurnRight) == "ğ");
    CHECK(prompts.name_of(settings::Action::Crank) == "I");
    CHECK(prompts.name_of(settings::Action::Back) == "İ");
}

}  // namespace shadowlight::input
