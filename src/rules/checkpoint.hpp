// Going from one level to another, and restarting one from its checkpoint.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// In a mode whose creatures catch, notes how things stand.
void keep_checkpoint(World& world);

// Puts the level and the player back as they were then. Only sanity, and the memory of the map, stay as they are.
void restart_level(World& world, const Creature& catcher, Events& events);

}  // namespace shadowlight
