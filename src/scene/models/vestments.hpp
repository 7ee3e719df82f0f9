// What the crypt's people wear.
#pragma once

#include "scene/models/creatures.hpp"

namespace shadowlight {

inline constexpr Material kDeepFold{glm::vec3(0.0006F), 0.0F};

// Half-widths.
struct RobeCut {
    glm::vec2 shoulders;  // across, and front to back
    float waist;
    float hem;
};

// It falls in folds from `breast` to the floor, and lies in a heap when the breast does.
void add_robe(const Modeller& body, const Modeller& breast, const RobeCut& cut, const Figure& figure);
// Wide at the cuff, with a wasted forearm coming out of it.
void add_sleeved_arm(const Modeller& cloth, const Material& skin, glm::vec3 shoulder, glm::vec3 elbow, glm::vec3 wrist,
                     float girth);

}  // namespace shadowlight
