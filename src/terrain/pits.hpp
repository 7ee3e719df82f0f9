// Pits and rifts beside the way. Each takes the place of a rock tile, and so is where the rules have no floor.
#pragma once

#include <vector>

#include "levels/level.hpp"
#include "terrain/landform.hpp"

namespace shadowlight::terrain {

// Whether this is rock in the face of a wall so straight and thick that to take it away shows nothing new.
bool may_be_pit(const levels::Level& level, Cell cell);

// None on a level that has chasms of its own, since those can be leapt and these cannot.
std::vector<Cell> pits_of(const levels::Level& level, const Landform& landform);

}  // namespace shadowlight::terrain
