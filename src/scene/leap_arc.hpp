// The line that a leap takes through the air. The camera follows it, and the preview draws it.
#pragma once

#include <array>

#include "cave/space.hpp"
#include "levels/leaps.hpp"

namespace shadowlight {

struct LeapArc {
    // As shares of the flight.
    static constexpr float kSecondLeap = 0.48F;
    static constexpr float kMeetsWall = 0.24F;
    static constexpr float kLeavesWall = 0.74F;
    static constexpr std::array kKicksAlongWall{kMeetsWall, 0.5F, kLeavesWall};

    Cell from;
    LeapPath path;

    int tiles() const { return steps_between(from, path.landing); }
    // The flight runs from 0, at the edge, to 1. `share` is of the way between the middles of the two tiles.
    float flight_at(float share) const;
    // Away from the straight line along the ground: up, and toward the wall of a wall kick.
    glm::vec3 offset_at(float flight) const;
    // Of the feet.
    glm::vec3 place_at(float flight) const;
    // 1 while they are on the wall.
    float on_wall_at(float flight) const;
};

}  // namespace shadowlight
