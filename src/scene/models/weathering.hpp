#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// Adds `clean` to `mesh` as it would be after years in the damp: rusted in patches, streaked and dusty. Colour belongs
// to corners, so broad faces are divided, and finely only where they are seen from close by.
void add_weathered(const terrain::Mesh& clean, terrain::Mesh& mesh);

// Something that moves is weathered once, about the origin, so that its stains move with it.
terrain::Mesh weathered_part(void (*add)(const terrain::MeshBuilder&));

}  // namespace shadowlight::scene
