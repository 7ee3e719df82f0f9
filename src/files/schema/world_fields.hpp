#pragma once

#include "files/schema/entry.hpp"
#include "rules/world.hpp"

namespace shadowlight::files {

// A whole game, with its mode's data and its levels. One that has been read is safe to play and to show.
void describe(Entry& entry, rules::World& world);

}  // namespace shadowlight::files
