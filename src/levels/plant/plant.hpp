#pragma once

#include "levels/plan.hpp"

namespace shadowlight {

// A plant in which the lift, every generator and the plan's least number of seams can be reached with no fuse. Only
// its hub has been entered. Throws std::runtime_error if the plan's templates cannot make one.
Level build_plant(const LevelPlan& plan, Random& random);

}  // namespace shadowlight
