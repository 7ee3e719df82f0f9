// The fixtures of chambers and plants, and gear. Each differs from the others in shape, whatever its ink.
#pragma once

#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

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
void sketch_gear(const Pen& pen, const rules::GearKind& gear);

// What is built into a plant, as its plans would show it. Each differs from the others in shape, whatever its ink.

// These fill the pen's whole square, so that one joins the next.
void sketch_machinery(const Pen& pen);
void sketch_belt(const Pen& pen);  // it runs up
void sketch_lift(const Pen& pen);

// Likewise, in a wall that runs across the square.
void sketch_bulkhead(const Pen& pen);
void sketch_open_bulkhead(const Pen& pen);
void sketch_shutter(const Pen& pen);
void sketch_open_shutter(const Pen& pen);

void sketch_chasm(const Pen& pen);
void sketch_seam(const Pen& pen);
void sketch_switch(const Pen& pen, bool is_thrown);
void sketch_generator(const Pen& pen, bool is_running);
void sketch_bolt(const Pen& pen);  // of lightning
void sketch_bulb(const Pen& pen);
void sketch_flame(const Pen& pen);
void sketch_skull(const Pen& pen);

// The moves, for the notebook.
void sketch_leap(const Pen& pen, int hops);
void sketch_wall_kick(const Pen& pen);
void sketch_sprint(const Pen& pen);

}  // namespace shadowlight::ui
