#pragma once

#include "cave/modeller.hpp"
#include "rules/object.hpp"

namespace shadowlight {

inline constexpr float kWandLength = 0.3F;

glm::vec3 tint_of(Hue hue);

// Resting on y = 0 with its face toward -z, larger than life, in its kind's colour.
void add_object(const Modeller& model, const ObjectKind& kind);
// As it is held: its grip is at the origin, and it points along y.
void add_wand(const Modeller& model);

}  // namespace shadowlight
