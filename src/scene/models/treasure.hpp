#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// Of the amulet, and of all that has to do with it.
inline constexpr glm::vec3 kAmuletLight{0.3F, 0.62F, 1.0F};
inline constexpr float kAmuletRadius = 0.06F;
inline constexpr int kAmuletRays = 6;
inline constexpr float kChestRim = 0.33F;

// Upright, about its middle, with a face to either side.
void add_amulet(const terrain::MeshBuilder& model);

// About the middle of the tile's floor, with the lock toward -z.
void add_chest_body(const terrain::MeshBuilder& model);
// `open` runs from 0 to 1. What is within shines through the crack by `glow`.
void add_chest_lid(const terrain::MeshBuilder& model, float open, float glow);

}  // namespace shadowlight::scene
