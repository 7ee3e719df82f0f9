// Where the fair bot looks, and which move it makes.
#pragma once

#include "bots/danger.hpp"

namespace shadowlight {

// The bearings on which the beam, from where the bot stands, might wake something.
Bearings waking_bearings(const Predicament& predicament);

// The shortest turn of the head, in degrees, that shows the most that is unseen and wakes nothing.
// Nothing if there is no more to see.
std::optional<int> choose_sweep(const Predicament& predicament);

}  // namespace shadowlight
