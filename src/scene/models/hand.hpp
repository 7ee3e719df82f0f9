#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

struct HandPose {
    glm::vec3 bulb{};
    float thumb = 0.0F;  // 1 with the switch pressed
    float crank_degrees = 0.0F;

    bool operator==(const HandPose&) const = default;
};

// A gloved right hand round the flashlight, which points along -z from the middle of its barrel.
void add_hand(const Modeller& grip, const HandPose& pose);
// The other, closed round a grip that runs along y.
void add_left_fist(const Modeller& grip);

}  // namespace shadowlight
