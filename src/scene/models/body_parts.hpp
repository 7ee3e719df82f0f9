// Parts that more than one creature is made from. Each takes the modeller's material unless it has its own.
#pragma once

#include "scene/models/creatures.hpp"

namespace shadowlight {

inline constexpr Material kTeeth{{0.1F, 0.09F, 0.075F}, 0.3F};

// About -1 to 1: mostly still, with sudden jerks.
float twitch(float time, int salt);

// Wasted, with a knob at the joint.
void add_limb(const Modeller& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth);
// Five long fingers that go on the way of `along`, and curl toward `palm_side`.
void add_claws(const Modeller& model, glm::vec3 wrist, glm::vec3 along, glm::vec3 palm_side, const Figure& figure);
// Upright, about its middle.
void add_ribcage(const Modeller& chest);
// For a head about 0.1 across. `gape` is 1 for a scream.
void add_jaws(const Modeller& head, float gape);
// A rag or a lock of hair. It hangs straight down whatever the body does, so `root` is in the cave's own space.
void add_strand(const Modeller& cave, glm::vec3 root, float length, float girth, const Figure& figure, int salt);

}  // namespace shadowlight
