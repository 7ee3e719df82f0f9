#pragma once

#include <string_view>

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kArrowLength = 0.42F;

// As it is found, resting on y = 0. A shape that is not in kItemShapes is a plain bundle.
void add_gear(const terrain::MeshBuilder& model, std::string_view shape);

// As they are held. Each has its grip at the origin and along y.
void add_sword(const terrain::MeshBuilder& model);
// Its face is toward -z.
void add_shield(const terrain::MeshBuilder& model);
// It shoots toward -z. Returns where the string is, which `drawn` pulls back from 0 to 1.
glm::vec3 add_bow(const terrain::MeshBuilder& model, float drawn);

// Its point is at the origin, and it flies toward -z.
void add_arrow(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
