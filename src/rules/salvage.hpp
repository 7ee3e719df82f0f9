// What creatures and seams leave.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// One of its kind's drops: where it died, or on the nearest ground. Over the middle of a chasm it is lost.
void drop_salvage(World& world, const Creature& creature, Events& events);

// Loudly. What it held lies where it stood.
void break_seam(World& world, Cell seam, Events& events);

}  // namespace shadowlight
