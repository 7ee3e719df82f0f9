#pragma once

#include <optional>
#include <vector>

#include "settings/control.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

struct Binding {
    Control control;
    Action action;
};

// No control appears twice. An action's first binding on a device is the one that prompts name.
std::vector<Binding> bindings_for(Keymap keymap, InputContext context);

std::optional<Action> bound_action(Keymap keymap, InputContext context, Control control);

}  // namespace shadowlight
