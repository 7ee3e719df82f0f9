#pragma once

#include "levels/plan.hpp"

namespace shadowlight::levels {

// Digs chambers and winding passages into a level of solid rock, and places its exits and start.
// False if they do not fit.
bool dig_caverns(Level& level, const LevelPlan& plan, Random& random);

}  // namespace shadowlight::levels
