#pragma once

#include <vector>

#include "cave/space.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// The open tiles of which some part may show from `eye`, within `half_angle` degrees of `bearing`, nearest first.
// It errs toward too many: the drawn rock is rounder than the grid's. A shut door is listed, and hides what is behind.
std::vector<Cell> tiles_in_view(const Level& level, glm::vec2 eye, float bearing, float half_angle);

}  // namespace shadowlight
