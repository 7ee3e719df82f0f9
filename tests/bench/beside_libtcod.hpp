#pragma once

#include <string_view>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight {

// Prints a row each for sight, walking and tunnelling on `levels`, which the rows call `name`.
// Throws std::runtime_error if libtcod's answers are not ours.
void compare_with_libtcod(std::string_view name, const std::vector<levels::Level>& levels, int beam_reach);

}  // namespace shadowlight
