// What a map made for another game needs before it can be played. Neither digs, and neither is random.
#pragma once

#include "levels/level.hpp"

namespace shadowlight {

// Puts the start at one end of the largest stretch of floor. False if there is no floor.
bool place_start(Level& level);

// Unless a ladder can be walked to, puts one on the floor farthest from the start. False if there is no such floor.
bool place_ladder(Level& level);

// The same for a stair down, where stairs are walked over like any floor.
bool place_stair_down(Level& level);

// Of the floor that can be walked to and has no creature on it, that which is farthest from the start.
std::optional<Cell> farthest_free_floor(const Level& level);

}  // namespace shadowlight
