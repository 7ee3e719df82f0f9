// What a map made for another game needs before it can be played. Neither digs, and neither is random.
#pragma once

#include "levels/level.hpp"

namespace shadowlight {

// Puts the start at one end of the largest stretch of floor. False if there is no floor.
bool place_start(Level& level);

// Unless a ladder can be walked to, puts one on the floor farthest from the start. False if there is no such floor.
bool place_ladder(Level& level);

}  // namespace shadowlight
