// Winding stairs, about the middle of their tile's floor. Neither is in the way of a head that crosses the tile.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// The steps that are as high as the eye are toward -z.
void add_stair_up(const terrain::MeshBuilder& model);
// Its first step is toward -z.
void add_stair_down(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
