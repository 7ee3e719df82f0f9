// The setting and the heading that a bot would have, dangers aside.
#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

// Adds the presses that take the flashlight from one setting to another, a notch at a time.
void add_light_commands(Commands& commands, rules::Light from, rules::Light to);

// For a turn that ends on `cell`. Nothing if the policy prices the settings.
std::optional<rules::Light> steady_light(const Context& context, Cell cell);

// At the creature that the policy watches, if there is one.
std::optional<int> heading_to_watch(const Context& context, Cell from);

}  // namespace shadowlight::bots
