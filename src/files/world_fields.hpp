#pragma once

#include "files/entry.hpp"
#include "rules/world.hpp"

namespace shadowlight {

// A whole game, with its mode's data and its levels. One that has been read is safe to play and to show.
void describe(Entry& entry, World& world);

}  // namespace shadowlight
