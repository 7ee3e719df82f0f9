#pragma once

#include "rules/mode.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// Resting on y = 0, and larger than life, so that it can be told from a few tiles off.
void add_item(const terrain::MeshBuilder& model, const rules::ItemKind& kind);
// What a flat item leans on, so that its face shows to someone standing.
void add_item_rest(const terrain::MeshBuilder& model, const rules::ItemKind& kind);

}  // namespace shadowlight::scene
