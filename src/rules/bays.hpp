// Plant rooms: entering them, and powering them with switches and generators.
#pragma once

#include "rules/event.hpp"

namespace shadowlight {

// Whether the cell is in a plant room that the player is neither in nor at a door of. There, all stays as it was left.
bool is_left_behind(const World& world, Cell cell);

// The plant room behind it, if it is new, is given its chasms and creatures before it can be seen.
void open_bulkhead(World& world, Cell door, Events& events);

// The same, for each new plant room that the cell is in or at a door of.
void enter_bays_at(World& world, Cell cell, Events& events);

}  // namespace shadowlight
