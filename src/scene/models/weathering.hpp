#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

// Adds `clean` to `mesh` as it would be after years in the damp: rusted in patches, streaked and dusty. Colour belongs
// to corners, so broad faces are divided, and finely only where they are seen from close by.
void add_weathered(const Mesh& clean, Mesh& mesh);

// Something that moves is weathered once, about the origin, so that its stains move with it.
Mesh weathered_part(void (*add)(const Modeller&));

// Adds a copy of `part` to `mesh`, in the frame of `place`, and in as much detail as shows from `eye`.
void add_part(const Mesh& part, const Modeller& place, glm::vec3 eye, Mesh& mesh);

}  // namespace shadowlight
