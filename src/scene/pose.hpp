#pragma once

#include <glm/vec3.hpp>

namespace shadowlight {

// A place and a gaze. Space is in tiles: x east, y up from the floor, z south; tile (5, 20) is centred on (5.5, 20.5).
struct Pose {
    glm::vec3 position{};
    float yaw = 0.0F;    // degrees clockwise from north
    float pitch = 0.0F;  // degrees above level
    float roll = 0.0F;   // degrees clockwise
};

}  // namespace shadowlight
