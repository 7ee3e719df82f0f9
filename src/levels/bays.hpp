#pragma once

#include "levels/level.hpp"

namespace shadowlight {

// The index in the level's bays of the smallest that has the cell within its walls. Nothing in a doorway.
std::optional<int> bay_at(const Level& level, Cell cell);

// For a map that has been drawn whole: a bay round each stretch of ground that rock and bulkheads enclose.
std::vector<Bay> find_bays(const Level& level);

// Whether a thrown switch or a running generator stands in the bay with this index.
bool is_fed(const Level& level, int bay);

// Raises the bay's shutters, and returns where they are.
std::vector<Cell> raise_shutters(Level& level, int bay);

// For a new level: gives power to the bays that are drawn with it.
void power_fed_bays(Level& level);

// Opens the chasms that the bay is still to be given, and returns the creatures that are still to come.
std::vector<Spawn> fill_bay(Level& level, Bay& bay);

// The level as it would be with every bay entered.
Level with_bays_filled(Level level);

}  // namespace shadowlight
