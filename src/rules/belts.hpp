#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// Whether the cell is a belt in a plant room that has power.
bool is_running_belt(const Level& level, Cell cell);

// Every few turns, the running belts of the player's plant room carry all that stands or lies on them one tile. They
// tip creatures into a chasm, but hold the player and items at its edge.
void run_belts(World& world, Events& events);

}  // namespace shadowlight
