// Each is modelled about the middle of its tile's floor.
#pragma once

#include "cave/modeller.hpp"
#include "levels/level.hpp"

namespace shadowlight {

void add_ladder(const Modeller& model);
void add_hatch(const Modeller& model);
void add_gate_frame(const Modeller& model);
// `open` runs from 0 to 1.
void add_gate_door(const Modeller& model, float open);
// A flat stone that keeps an item out of the mud, and shows that it was put there.
void add_slab(const Modeller& model, Scenery scenery, float height, Dice& dice);

}  // namespace shadowlight
