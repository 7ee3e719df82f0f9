// The setting and the heading that a bot would have, dangers aside.
#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

// How the flashlight is set and held.
struct Lamp {
    rules::Light light = rules::Light::Low;
    bool lowered = false;
};

// Adds the presses that take the one to the other. The beam reaches no farther meanwhile than at either end.
void add_lamp_commands(Commands& commands, Lamp from, Lamp to);

// For a turn that ends on `cell`. Nothing if the policy prices the settings.
std::optional<rules::Light> steady_light(const Context& context, Cell cell);

// At the creature that the policy watches, if there is one.
std::optional<int> heading_to_watch(const Context& context, Cell from);

}  // namespace shadowlight::bots
