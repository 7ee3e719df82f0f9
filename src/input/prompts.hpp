// The names of the current bindings, as the HUD and the help show them. All text is UTF-8.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/keyboard_layout.hpp"
#include "input/mode_actions.hpp"
#include "rules/mode.hpp"
#include "settings/control.hpp"
#include "settings/settings.hpp"

namespace shadowlight::input {

struct HelpLine {
    std::string controls;                    // "W A S D"
    std::string meaning;                     // "Step forward, left, back, right"
    std::optional<settings::Action> action;  // the first of them, if it can be bound
    bool takes_stairs = false;               // too, where there are any
    std::string_view key;                    // of the meaning, if a mode may have its own words for it
};

// With the meaning that `key`, a literal, has in the catalogue.
HelpLine help_line(std::string controls, std::string_view key, std::optional<settings::Action> action = {});

// In the mode's own words, and without what it has no use for.
std::vector<HelpLine> adapt_to_mode(const rules::Mode& mode, std::vector<HelpLine> lines);

// For the device last used, the bindings, and the keyboard's layout.
struct Prompts {
    settings::InputDevice device = settings::InputDevice::Keyboard;
    std::map<settings::Action, std::string> names;  // each action's first binding: "H", "Space", "Start"
    std::vector<HelpLine> first_person_help;
    std::vector<HelpLine> map_help;  // only what is different on the map
    KeyboardLayout layout;

    // What is printed on it.
    std::string label_of(settings::Control control) const;

    // Empty if the device has nothing for it: a pad reaches the help and the journal through Pause.
    std::string name_of(settings::Action action) const {
        const auto found = names.find(action);
        return found != names.end() ? found->second : std::string();
    }
};

// A control that one of the `actions` has taken over is not named for what it did before, nor is a character whose key
// does something else.
Prompts make_prompts(settings::InputDevice device, const settings::ControlSettings& settings = {},
                     const KeyboardLayout& layout = {}, const ActionSet& actions = {});

}  // namespace shadowlight::input
