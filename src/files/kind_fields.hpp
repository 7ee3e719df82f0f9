#pragma once

#include "files/entry.hpp"
#include "rules/mode.hpp"

namespace shadowlight {

// A mode's kinds of thing, as saves and replays carry them.
void describe(Entry& entry, CreatureKind& kind);
void describe(Entry& entry, GearKind& kind);
void describe(Entry& entry, ObjectKind& kind);

}  // namespace shadowlight
