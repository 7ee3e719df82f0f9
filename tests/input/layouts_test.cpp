// The key that a prompt names does what it says.
#include "input/desk.hpp"
#include "input/prompts.hpp"
#include "input/repertoire.hpp"
#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight {
namespace {

KeyboardLayout german_layout() {
    return KeyboardLayout({{Control::World1, "<"},
                           {shifted(Control::World1), ">"},
                           {Control::Comma, ","},
                           {shifted(Control::Comma), ";"},
                           {shifted(Control::Period), ":"}});
}

}  // namespace

TEST_CASE("whichever key types < > or ? does what the prompts say of it") {
    const ControlSettings settings{Keymap::Roguelike};
    const auto action = [&](Control chord, char32_t typed) {
        return action_with({}, settings, InputContext::Map, chord, typed);
    };
    CHECK(make_prompts(InputDevice::Keyboard, settings, german_layout()).name_of(Action::Ascend) == "<");
    CHECK(action(Control::World1, U'<') == Action::Ascend);
    CHECK(action(shifted(Control::World1), U'>') == Action::Descend);
    CHECK(action(shifted(Control{'-'}), U'?') == Action::Help);
    CHECK(action(shifted(Control::M), U'?') == Action::Help);        // French
    CHECK(action(shifted(Control::W), U'<') == Action::Ascend);      // Dvorak
    CHECK(action(shifted(Control::Comma), U'Б') == Action::Ascend);  // Russian
}

TEST_CASE("a key that the player has bound by its place keeps its meaning, and the prompts name another") {
    ControlSettings settings;
    settings.rebound[{Action::Crank, InputDevice::Keyboard}] = {Control::World1, shifted(Control::World1)};
    CHECK(bound_action(settings, InputContext::Map, Control::World1, U'<') == Action::Crank);
    const Prompts prompts = make_prompts(InputDevice::Keyboard, settings, german_layout());
    CHECK(prompts.name_of(Action::Ascend) == "Page up");
    CHECK(prompts.name_of(Action::Descend) == "Page down");

    settings.rebound[{Action::Crank, InputDevice::Keyboard}] = {*control_named("Shift+,", InputDevice::Keyboard)};
    CHECK(bound_action(settings, InputContext::Map, shifted(Control::Comma), U';') == Action::Crank);
    CHECK(make_prompts(InputDevice::Keyboard, settings, german_layout()).name_of(Action::Crank) == "Shift+,");
}

TEST_CASE("on Dvorak, Shift and a walking key still walk where there are no stairs") {
    Desk desk;
    desk.pending = {Pressed{Control::W, true, U'<'}, Released{Control::W}};
    desk.pass(0.5F);
    CHECK(desk.steps == Directions{Direction::North});
    CHECK(action_with({.sprints = true}, {}, InputContext::FirstPerson, shifted(Control::W), U'<') == Action::Forward);
}

TEST_CASE("a layout of another script is named by its US legends, marks and all") {
    KeyboardLayout::Characters greek{{Control::Q, ";"}};
    char key = 'A';
    for (const char* letter : {"α", "β", "ψ", "δ", "ε", "φ", "γ", "η", "ι", "ξ", "κ", "λ"})
        greek[static_cast<Control>(key++)] = letter;
    const Prompts prompts = make_prompts(InputDevice::Keyboard, {}, KeyboardLayout(greek));
    CHECK(prompts.name_of(Action::TurnLeft) == "Q");
    CHECK(prompts.name_of(Action::TurnRight) == "E");
}

TEST_CASE("a Latin layout is named by its own letters") {
    const KeyboardLayout turkish({{Control::E, "ğ"}, {Control::R, "ı"}, {Control::S, "i"}});
    const Prompts prompts = make_prompts(InputDevice::Keyboard, {}, turkish);
    CHECK(prompts.name_of(Action::TurnRight) == "ğ");
    CHECK(prompts.name_of(Action::Crank) == "I");
    CHECK(prompts.name_of(Action::Back) == "İ");
}

}  // namespace shadowlight
