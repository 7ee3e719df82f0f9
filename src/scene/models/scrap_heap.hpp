#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

inline constexpr float kScrapHeapHeight = 0.46F;
inline constexpr float kScrapHeapBurstSeconds = 1.3F;

// A seam of salvage, on the middle of a tile, `seconds` after the blow that scatters it. The same `rng` gives the same
// heap.
void add_scrap_heap(const Modeller& model, Dice dice, float seconds = 0.0F);

}  // namespace shadowlight
