// The fixtures of chambers and plants, and gear. Each differs from the others in shape, whatever its ink.
#pragma once

#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight {

void sketch_chest(const Pen& pen);
void sketch_open_chest(const Pen& pen);
void sketch_amulet(const Pen& pen);
void sketch_door(const Pen& pen);
void sketch_open_door(const Pen& pen);
void sketch_sealed_door(const Pen& pen);
void sketch_obstacle(const Pen& pen);
void sketch_litter(const Pen& pen);
void sketch_spikes_in(const Pen& pen);
void sketch_spikes_armed(const Pen& pen);
void sketch_spikes_out(const Pen& pen);
void sketch_bow(const Pen& pen);

// By its shape, or else as the usual bearer of its effect.
void sketch_gear(const Pen& pen, const GearKind& gear);

}  // namespace shadowlight
