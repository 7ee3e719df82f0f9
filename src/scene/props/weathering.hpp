#pragma once

#include "terrain/mesh.hpp"

namespace shadowlight::scene {

// Makes it as it would be after years in the damp: rusted in patches, streaked and dusty. Colour belongs to corners, so
// broad faces are divided, and finely only where they are seen from close by.
void weather(terrain::Mesh& mesh);

}  // namespace shadowlight::scene
