// What shows of a creature's shot: the line that it warns along, and the rivet.
#pragma once

#include "scene/models/creatures.hpp"

namespace shadowlight {

// How long a shot shows, from the flash to the last of its smoke.
inline constexpr float kSecondsOfGunfire = 0.9F;

// Nothing for a figure that has no `range`.
void add_gunfire(const Figure& figure, const Anatomy& anatomy, Stage& stage);

}  // namespace shadowlight
