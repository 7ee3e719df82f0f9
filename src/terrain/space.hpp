// Space is measured in tiles, about two metres each: x east, y up from the floor, z south.
#pragma once

#include <glm/glm.hpp>

#include "grid/cell.hpp"

namespace shadowlight::terrain {

inline constexpr float kEyeHeight = 0.8F;
inline constexpr float kViewDistance = 12.0F;
// In a plant the view is a square instead, this far each way, so that a lit room shows from corner to corner.
inline constexpr float kPlantViewDistance = 14.2F;
inline constexpr glm::vec3 kUp{0.0F, 1.0F, 0.0F};

inline glm::vec2 plan_of(glm::vec3 point) { return {point.x, point.z}; }
inline glm::vec3 at_height(glm::vec2 plan, float y) { return {plan.x, y, plan.y}; }
inline glm::vec2 vector_of(Cell offset) { return {offset.x, offset.y}; }
inline glm::vec2 middle_of(Cell cell) { return vector_of(cell) + 0.5F; }
inline Cell cell_at(glm::vec2 plan) {
    return {static_cast<int>(std::floor(plan.x)), static_cast<int>(std::floor(plan.y))};
}
// 0 within it.
inline float gap_to_tile(glm::vec2 point, Cell cell) {
    return glm::length(glm::max(glm::abs(point - middle_of(cell)) - 0.5F, 0.0F));
}

// Bearings are degrees clockwise from north.
inline glm::vec2 toward_bearing(float degrees) {
    return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
}
inline float bearing_along(glm::vec2 direction) { return glm::degrees(std::atan2(direction.x, -direction.y)); }

}  // namespace shadowlight::terrain
