#pragma once

#include "terrain/space.hpp"

namespace shadowlight::scene {

// A place and a gaze. Tile (5, 20) is centred on x = 5.5, z = 20.5.
struct Pose {
    glm::vec3 position{};
    float yaw = 0.0F;    // degrees clockwise from north
    float pitch = 0.0F;  // degrees above level
    float roll = 0.0F;   // degrees clockwise
};

// The pose's right, up and forward, as columns.
inline glm::mat3 axes_of(const Pose& pose) {
    const float pitch = glm::radians(pose.pitch);
    const float roll = glm::radians(pose.roll);
    const glm::vec3 forward = terrain::at_height(terrain::toward_bearing(pose.yaw) * std::cos(pitch), std::sin(pitch));
    const glm::vec3 right = terrain::at_height(terrain::toward_bearing(pose.yaw + 90.0F), 0.0F);
    const glm::vec3 up = glm::cross(right, forward);
    return {right * std::cos(roll) - up * std::sin(roll), up * std::cos(roll) + right * std::sin(roll), forward};
}

}  // namespace shadowlight::scene
