#pragma once

#include "levels/berth.hpp"

namespace shadowlight {

// A grid of bedrock with one chamber in it, whose `rooms` holds the slot's area. The player starts just inside the
// entrance. Recorded games make their chambers afresh, so a change here goes behind a field of the plan.
Level make_chamber(const LevelPlan& plan, const Berth& berth, Random& random);

}  // namespace shadowlight
