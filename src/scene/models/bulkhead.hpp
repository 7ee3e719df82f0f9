// What shuts a plant's ways. Each part is modelled about the middle of the tile's floor, across a way that runs along
// z, and looks alike from both sides.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// The leaf slides this far toward +x, into a slot in the frame.
inline constexpr float kBulkheadSlide = 0.74F;
inline constexpr glm::vec3 kBulkheadHub{0.0F, 0.6F, -0.075F};

void add_bulkhead_frame(const terrain::MeshBuilder& model);
void add_bulkhead_leaf(const terrain::MeshBuilder& model);
// About its hub.
void add_bulkhead_wheel(const terrain::MeshBuilder& model);

void add_shutter_frame(const terrain::MeshBuilder& model);
// `raised` runs from 0 to 1.
void add_shutter_lattice(const terrain::MeshBuilder& model, float raised);

}  // namespace shadowlight::scene
