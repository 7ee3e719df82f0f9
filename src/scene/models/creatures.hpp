#pragma once

#include "cave/modeller.hpp"
#include "scene/figure.hpp"

namespace shadowlight {

// Where the parts of a modelled creature came out, in the cave's space.
struct Anatomy {
    std::vector<glm::vec3> eyes;
    glm::vec3 eye_colour{};
    glm::vec3 heart{};
    std::vector<glm::vec3> extremities;  // smoke and embers leave from these
    float vapour = 0.0F;                 // how far up its legs are smoke
};

// Models the figure in its pose, facing -z. A kind with no shape of its own has a shadow's.
Anatomy add_creature(const Modeller& model, const Figure& figure);

Anatomy add_shadow(const Modeller& model, const Figure& figure);
Anatomy add_sleeper(const Modeller& model, const Figure& figure);
Anatomy add_stalker(const Modeller& model, const Figure& figure);
Anatomy add_burrower(const Modeller& model, const Figure& figure);

}  // namespace shadowlight
