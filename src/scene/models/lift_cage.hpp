// The lift, about the middle of its tile. It has a way in for each of the eight ways that a step can take.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kCageHead = 1.12F;
// The middle of the row of pilot lamps over the way in from -z.
inline constexpr glm::vec3 kCagePilots{0.0F, kCageHead + 0.075F, -0.465F};
inline constexpr glm::vec3 kCageLamp{0.0F, kCageHead + 0.12F, 0.0F};

// The sill, the guides, and the foot of the shaft, which overhangs the tile.
void add_lift_headframe(const terrain::MeshBuilder& model);
void add_lift_cage(const terrain::MeshBuilder& model);
// Each share runs from 0, folded against the posts, to 1.
void add_lift_gates(const terrain::MeshBuilder& model, float sides_shut, float corners_shut);
void add_lift_cables(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
