#pragma once

#include "levels/plan.hpp"

namespace shadowlight::levels {

// A level that depends on its seed and number alone. Unless it is drawn, all that is placed in it can be reached by
// straight steps, and no key is behind a gate. Throws std::runtime_error if the plan asks for what cannot be dug.
Level generate(const LevelPlan& plan, std::uint64_t seed, int level_number);

// The sign of each fixture, piece of furniture and common item that a level of this plan may have, some more than once.
std::string signs_placed_by(const LevelPlan& plan);
std::string signs_on(const Level& level);

}  // namespace shadowlight::levels
