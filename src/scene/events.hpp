// How the rules' events reach the scene.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::scene {

// What the views are to show of a command that gave `events`. Where a blow is a step into a creature, the rules ignore
// a strike at nothing, but the player must still see and hear the swing.
rules::Events shown_events(const rules::World& world, const rules::Command& command, rules::Events events);

}  // namespace shadowlight::scene
