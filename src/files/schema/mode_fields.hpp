// A mode and its parts, by the same keys in a mode file and in the copy that a save or a replay carries.
// Each struct is taken apart by a structured binding, so a field added to one will not compile until it is described.
// The helpers are static, not in an unnamed namespace, where Entry's templates would not find them.
#pragma once

#include "files/schema/entry.hpp"
#include "rules/mode.hpp"

namespace shadowlight::files {

void describe(Entry& entry, rules::Mode& mode);
void describe(Entry& entry, rules::CreatureKind& kind);
void describe(Entry& entry, rules::ItemKind& kind);
void describe(Entry& entry, rules::FixtureKind& kind);
void describe(Entry& entry, levels::LevelPlan& plan);

}  // namespace shadowlight::files
