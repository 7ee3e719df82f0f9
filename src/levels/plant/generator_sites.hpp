#pragma once

#include "levels/plant/pattern_deck.hpp"
#include "levels/plant/plant_layout.hpp"

namespace shadowlight {

// Swaps some of the plain rooms at `places` for generator rooms with the same doors, spread evenly from the hub to the
// east side. False if too few can be.
bool site_generators(const PlantPlan& plan, const std::vector<Cell>& places, Grid<Plot>& plots, PatternDeck& deck,
                     Random& random);

}  // namespace shadowlight
