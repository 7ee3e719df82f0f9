#pragma once

#include "levels/plan.hpp"

namespace shadowlight::levels {

// Oblong rooms in rock of varied hardness, joined by corridors that keep to the softer rock.
// Throws std::runtime_error if they do not fit.
Level build_rooms(const LevelPlan& plan, Random& random);

}  // namespace shadowlight::levels
