// Air moves toward the ladder by the ways that sound takes.
#pragma once

#include "rules/perception.hpp"

namespace shadowlight {

// Nothing beyond the mode's range, or on the ladder itself.
std::optional<Draught> draught_at(const World& world, Cell cell);

// Whether a ladder is within `reach` tiles of the player, along the cave.
bool is_near_ladder(const World& world, int reach);

}  // namespace shadowlight
