// Each is modelled about the middle of its tile's floor.
#pragma once

#include "levels/level.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

void add_ladder(const terrain::MeshBuilder& model);
void add_hatch(const terrain::MeshBuilder& model);
void add_gate_frame(const terrain::MeshBuilder& model);
// `open` runs from 0 to 1.
void add_gate_door(const terrain::MeshBuilder& model, float open);
// A flat stone that keeps an item out of the mud, and shows that it was put there.
void add_slab(const terrain::MeshBuilder& model, levels::Scenery scenery, float height, terrain::VisualRng& rng);

}  // namespace shadowlight::scene
