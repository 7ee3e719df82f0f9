#pragma once

#include "levels/plan.hpp"

namespace shadowlight {

// A level in which all that is placed can be reached by straight steps, and no key is behind a gate.
// Throws std::runtime_error if the plan asks for what cannot be dug.
Level generate(const LevelPlan& plan, Random random);

}  // namespace shadowlight
