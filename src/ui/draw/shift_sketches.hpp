// The creatures of the plant, as silhouettes in the pen's ink. `pale` is for faces, hands and bright metal.
#pragma once

#include "ui/draw/pen.hpp"

namespace shadowlight {

void sketch_walker(const Pen& pen, Colour pale);
void sketch_flyer(const Pen& pen, Colour pale);
void sketch_archer(const Pen& pen, Colour pale);
void sketch_bouncer(const Pen& pen, Colour pale);
void sketch_foreman(const Pen& pen, Colour pale);

}  // namespace shadowlight
