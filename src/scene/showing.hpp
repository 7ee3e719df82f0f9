// Objects and items that lie on the floor, and are held up when taken.
#pragma once

#include "cave/modeller.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

inline constexpr float kLiftSeconds = 1.5F;

// A find is held up to the light for a moment, and then put away. Lights it, and returns where to model it.
Modeller held_up(float seconds, Stage& stage);

}  // namespace shadowlight
