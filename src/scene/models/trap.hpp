// A spike trap, about the middle of its tile's floor. Weights climb the posts at two of its corners, and drive the
// spikes when they fall.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kSpikeHeight = 0.46F;

void add_trap_plate(const terrain::MeshBuilder& model);
// Each share runs from 0 to 1.
void add_trap_spikes(const terrain::MeshBuilder& model, float out);
// Returns the top of each weight.
std::array<glm::vec3, 2> add_trap_weights(const terrain::MeshBuilder& model, float raised);

}  // namespace shadowlight::scene
