// Chalk marks that show where a leap, a sprint, a throw or a strike would end.
// Marks in chalk and in hanging dust. They give off just enough light to be made out in the dark.
#pragma once

#include <vector>

#include "scene/stage.hpp"

namespace shadowlight {

struct Chalk {
    static constexpr glm::vec3 kWhite{0.92F, 0.9F, 0.8F};
    static constexpr glm::vec3 kRed{1.0F, 0.24F, 0.15F};

    Stage& stage;
    float strength = 1.0F;  // 0 draws nothing
    glm::vec3 colour = kWhite;

    // A rough line of grains through the points. The same `salt` scatters them the same way.
    void stroke(const std::vector<glm::vec3>& points, int salt) const;
    // `across` and `along` are two radii, at right angles.
    void ring(glm::vec3 middle, glm::vec3 across, glm::vec3 along, int salt) const;
    void cross(glm::vec3 middle, glm::vec3 across, glm::vec3 along, int salt) const;
    void mote(glm::vec3 place, float radius) const;
};

}  // namespace shadowlight
