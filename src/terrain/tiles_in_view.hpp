#pragma once

#include <vector>

#include "levels/level.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

// The open tiles of which some part may show from `eye`, within `half_angle` degrees of `bearing`, nearest first.
// It errs toward too many: the drawn rock is rounder than the grid's. A shut door is listed, and hides what is behind.
std::vector<Cell> tiles_in_view(const levels::Level& level, glm::vec2 eye, float bearing, float half_angle);

}  // namespace shadowlight::terrain
