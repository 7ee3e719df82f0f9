#include "input/prompts.hpp"

#include <set>

#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight {
namespace {

KeyboardLayout layout_with(const std::map<Control, std::string>& labels) {
    return [labels](Control key) { return labels.contains(key) ? labels.at(key) : std::string(); };
}

}  // namespace

TEST_CASE("no control has two meanings at once") {
    const Keymap keymap = GENERATE(Keymap::Modern, Keymap::Original);
    std::set<Control> seen;
    for (const Binding& binding :
         bindings_for(keymap, GENERATE(InputContext::FirstPerson, InputContext::Map, InputContext::Menu))) {
        CHECK(seen.insert(binding.control).second);
        CHECK_FALSE(standard_name(binding.control).starts_with("Key "));
    }
}

TEST_CASE("prompts name the device and the keymap in use") {
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Modern).name_of(Action::Help) == "H");
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Modern).name_of(Action::Confirm) == "Space");
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Modern).name_of(Action::CycleLight) == "F");
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Original).name_of(Action::CycleLight) == "S");
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Original).first_person_help.front().controls == "W A X D");
    CHECK(make_prompts(InputDevice::Gamepad, Keymap::Modern).name_of(Action::CycleLight) == "X");
    CHECK(make_prompts(InputDevice::Gamepad, Keymap::Modern).name_of(Action::Help).empty());
}

TEST_CASE("on AZERTY the help shows Z Q S D") {
    const auto azerty = layout_with({{Control::W, "z"}, {Control::A, "q"}, {Control::Q, "a"}, {Control::M, ","}});
    const Prompts prompts = make_prompts(InputDevice::Keyboard, Keymap::Modern, azerty);
    CHECK(prompts.first_person_help.front().controls == "Z Q S D");
    CHECK(prompts.name_of(Action::ToggleMap) == ",");
}

TEST_CASE("an accented label is kept, and one in another script gives way to the Latin letter on the same key") {
    const auto layout = layout_with({{Control::F, "é"}, {Control::R, "к"}});
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Modern, layout).name_of(Action::CycleLight) == "é");
    CHECK(make_prompts(InputDevice::Keyboard, Keymap::Modern, layout).name_of(Action::Crank) == "R");
}

}  // namespace shadowlight
