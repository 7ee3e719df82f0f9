// What the crypt's people wear.
#pragma once

#include "scene/models/creatures.hpp"

namespace shadowlight::scene {

inline constexpr terrain::Material kDeepFold{glm::vec3(0.0006F), 0.0F};

// Half-widths.
struct RobeCut {
    glm::vec2 shoulders;  // across, and front to back
    float waist;
    float hem;
};

// It falls in folds from `breast` to the floor, and lies in a heap when the breast does.
void add_robe(const terrain::MeshBuilder& body, const terrain::MeshBuilder& breast, const RobeCut& cut,
              const Figure& figure);
// Wide at the cuff, with a wasted forearm coming out of it.
void add_sleeved_arm(const terrain::MeshBuilder& cloth, const terrain::Material& skin, glm::vec3 shoulder,
                     glm::vec3 elbow, glm::vec3 wrist, float girth);

}  // namespace shadowlight::scene
