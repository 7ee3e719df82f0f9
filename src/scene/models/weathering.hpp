#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// Adds `clean` to `mesh` as it would be after years in the damp: rusted in patches, streaked and dusty. Colour belongs
// to corners, so broad faces are divided, and finely only where they are seen from close by.
void add_weathered(const terrain::Mesh& clean, terrain::Mesh& mesh);

// Something that moves is weathered once, about the origin, so that its stains move with it.
terrain::Mesh weathered_part(void (*add)(const terrain::MeshBuilder&));

// Adds a copy of `part` to `mesh`, in the frame of `place`, and in as much detail as shows from `eye`.
void add_part(const terrain::Mesh& part, const terrain::MeshBuilder& place, glm::vec3 eye, terrain::Mesh& mesh);

}  // namespace shadowlight::scene
