#pragma once

#include "levels/plan.hpp"

namespace shadowlight::levels {

// A level that depends on its seed and number alone. Unless it is drawn, all that is placed in it can be reached by
// straight steps, and no key is behind a gate. Throws std::runtime_error if the plan asks for what cannot be dug.
Level generate(const LevelPlan& plan, std::uint64_t seed, int level_number);

}  // namespace shadowlight::levels
