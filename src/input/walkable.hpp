// Where a body may be: clear of the outline of the solid tiles, and of creatures.
#pragma once

#include <glm/glm.hpp>

#include "rules/world.hpp"
#include "terrain/outline.hpp"

namespace shadowlight::input {

inline constexpr float kCreatureClearance = 0.55F;

// The nearest place at which a body may be. The point must be within half a tile of one.
glm::vec2 clear_of_obstacles(const levels::Level& level, glm::vec2 point);

// The same, and clear of the creatures that stand in the way.
glm::vec2 clear_of_obstacles(const rules::World& world, glm::vec2 point);

}  // namespace shadowlight::input
