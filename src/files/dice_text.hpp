#pragma once

#include <optional>
#include <string_view>

#include "grid/dice.hpp"

namespace shadowlight {

// "-3+2d6", "2d6" or "4". Nothing if it is none of these, or passes the limits of DiceRoll.
std::optional<DiceRoll> dice_from(std::string_view text);

}  // namespace shadowlight
