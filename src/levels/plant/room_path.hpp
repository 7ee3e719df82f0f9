// Lays out a plant: the main path, its branches and the generator rooms.
#pragma once

#include "levels/plan.hpp"

namespace shadowlight {

// The places in the grid of rooms that the path takes, from the hub to the end room. It goes east, and then north,
// south or east by odds of 2:2:1, until it would leave the east side. It may come back to a place.
std::vector<Cell> walk_room_path(const PlantPlan& plan, Random& random);

// The sides by which the path comes to, or leaves, a place.
std::vector<Direction> sides_on_path(const std::vector<Cell>& path, Cell place);

}  // namespace shadowlight
