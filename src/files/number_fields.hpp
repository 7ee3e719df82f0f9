// What the descriptions of a mode, of its kinds and of its plans have in common.
#pragma once

#include "files/entry.hpp"
#include "files/mode_limits.hpp"

namespace shadowlight {

inline constexpr AtMost kNameBytes{kLongestKindName};
inline constexpr AtMost kKindsOfThing{kMostKinds};
inline constexpr AtMost kSignsOfGear{kMostSalvage};

void describe(Entry& entry, Range& range, Range allowed = kAnyAmount);

// "3+2d6"
void describe(Entry& entry, DiceRoll& dice);

}  // namespace shadowlight
