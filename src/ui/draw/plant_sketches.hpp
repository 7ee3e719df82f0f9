// What is built into a plant, as its plans would show it. Each differs from the others in shape, whatever its ink.
#pragma once

#include "ui/draw/pen.hpp"

namespace shadowlight {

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

}  // namespace shadowlight
