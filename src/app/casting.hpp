#pragma once

#include "rules/mode.hpp"

namespace shadowlight {

// Lends a creature that has none of its own the shape and the voice that best fit what it is and does.
void cast_creature(CreatureKind& kind);

}  // namespace shadowlight
