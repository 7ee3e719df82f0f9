// Where a body may be. It keeps its distance from the outline that joins the middles of the solid tiles, so that a
// straight or a diagonal wall is one smooth face, and a corner or a pillar is round.
#pragma once

#include <glm/glm.hpp>

#include "rules/world.hpp"

namespace shadowlight::input {

// From the middle of a solid tile: 0.3 from a wall's face. It is less in a crack.
inline constexpr float kWallClearance = 0.8F;
inline constexpr float kCreatureClearance = 0.55F;

// 1 in a diagonal crack, where the body must squeeze between two solid corners, or on a tile that is walled all
// round; 0 away from any.
float tightness_at(const levels::Level& level, glm::vec2 point);

// The nearest place at which a body may be. The point must be within half a tile of one.
glm::vec2 clear_of_obstacles(const levels::Level& level, glm::vec2 point);

// The same, and clear of the creatures that stand in the way.
glm::vec2 clear_of_obstacles(const rules::World& world, glm::vec2 point);

}  // namespace shadowlight::input
