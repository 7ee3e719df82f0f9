#pragma once

#include "files/schema/entry.hpp"
#include "levels/plan.hpp"
#include "rules/mode.hpp"

namespace shadowlight::files {

// A mode's data as saves and replays carry it, with nothing left to look up in assets/modes/.
void describe(Entry& entry, rules::Mode& mode);

// A mode's kinds of thing, as saves and replays carry them.
void describe(Entry& entry, rules::CreatureKind& kind);
void describe(Entry& entry, rules::GearKind& kind);
void describe(Entry& entry, rules::ObjectKind& kind);

// A level's plan, as saves and replays carry it.
void describe(Entry& entry, levels::LevelPlan& plan);

}  // namespace shadowlight::files
