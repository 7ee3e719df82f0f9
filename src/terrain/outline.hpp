// A body keeps its distance from the outline that joins the middles of the solid tiles, so that a straight or a
// diagonal wall is one smooth face, and a corner or a pillar is round. What is left between a body and the rock is the
// verge.
#pragma once

#include <algorithm>
#include <vector>

#include "levels/level.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

// From the middle of a solid tile: 0.3 from a wall's face. It is less in a crack.
inline constexpr float kWallClearance = 0.8F;

// All that is within `clearance` of a line, which may have no length.
struct Capsule {
    glm::vec2 from;
    glm::vec2 to;
    float clearance = 0.0F;

    glm::vec2 offset_of(glm::vec2 point) const {
        const glm::vec2 along = to - from;
        const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1.0F);
        return point - from - along * glm::clamp(share, 0.0F, 1.0F);
    }
};

// Which tiles an outline goes round.
using IsSolid = bool (*)(levels::Tile);
constexpr bool stops_a_body(levels::Tile tile) { return !levels::is_open(tile); }

// 1 in a diagonal crack, where the body must squeeze between two solid corners, or on a tile that is walled all
// round; 0 away from any.
float tightness_at(const levels::Level& level, glm::vec2 point, IsSolid is_solid = stops_a_body);

std::vector<Capsule> outline_near(const levels::Level& level, glm::vec2 point, IsSolid is_solid = stops_a_body);

// How far the point is past the nearest that the middle of a body comes to the outline. No less than -0.5.
float depth_in_verge(const levels::Level& level, glm::vec2 point, IsSolid is_solid = stops_a_body);

}  // namespace shadowlight::terrain
