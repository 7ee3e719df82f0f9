#pragma once

#include "rules/mode.hpp"

namespace shadowlight {

// Gives an imported creature the shape and the voice that best fit what it is and does.
void cast_creature(CreatureKind& kind);

}  // namespace shadowlight
