// Small models that many features are made of.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::terrain {

Material weathered_timber(VisualRng& rng);

// Standing on y = 0.
void add_barrel(const MeshBuilder& model, VisualRng& rng);
void add_candle(const MeshBuilder& model, float height, const Material& flame);

// About their own middles.
void add_crate(const MeshBuilder& model, VisualRng& rng);
void add_skull(const MeshBuilder& model);
// In few enough triangles to be heaped.
void add_plain_skull(const MeshBuilder& model);

// Hanging from the origin, with a ring at its end.
void add_chain(const MeshBuilder& top, int links);

void add_long_bone(const MeshBuilder& model, glm::vec3 from, glm::vec3 to);

}  // namespace shadowlight::terrain
