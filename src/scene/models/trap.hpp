// A spike trap, about the middle of its tile's floor. A weight climbs a post at its corner, and drives the spikes when
// it falls.
#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

inline constexpr float kSpikeHeight = 0.46F;

void add_trap_plate(const Modeller& model);
// Each share runs from 0 to 1.
void add_trap_spikes(const Modeller& model, float out);
void add_trap_weight(const Modeller& model, float raised);

}  // namespace shadowlight
