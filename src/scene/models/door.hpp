// A chamber's door is a slab that rises into a wall of masonry. Each part is modelled about the middle of the tile's
// floor, across a passage that runs along z.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kDoorwayHeight = 1.16F;
inline constexpr glm::vec3 kDoorSocket{0.0F, 0.7F, -0.075F};

// It reaches into the rock on every side.
void add_door_wall(const terrain::MeshBuilder& model);

// Of the rest, only what shows from -z.
void add_door_runes(const terrain::MeshBuilder& model, float glow);
void add_door_slab(const terrain::MeshBuilder& model);
void add_door_socket(const terrain::MeshBuilder& model, float glow);
// In the socket's place, on the side from which it never opens.
void add_door_seal(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
