// How the rules' events reach the scene.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight {

// What the views are to show of a command that gave `events`. Where a blow is a step into a creature, the rules ignore
// a strike at nothing, but the player must still see and hear the swing.
Events shown_events(const World& world, const Command& command, Events events);

}  // namespace shadowlight
