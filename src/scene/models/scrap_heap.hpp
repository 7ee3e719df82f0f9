#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kScrapHeapHeight = 0.46F;
inline constexpr float kScrapHeapBurstSeconds = 1.3F;

// A seam of salvage, on the middle of a tile, `seconds` after the blow that scatters it. The same `rng` gives the same
// heap.
void add_scrap_heap(const terrain::MeshBuilder& model, terrain::VisualRng rng, float seconds = 0.0F);

}  // namespace shadowlight::scene
