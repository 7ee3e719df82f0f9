#pragma once

#include "scene/item_model.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kWandLength = 0.3F;

// Resting on y = 0 with its face toward -z, larger than life, in its kind's colour.
void add_object(const terrain::MeshBuilder& model, const rules::ItemKind& kind);
// As it is held: its grip is at the origin, and it points along y.
void add_wand(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
