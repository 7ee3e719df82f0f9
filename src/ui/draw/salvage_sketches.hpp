// What is found in a plant, and what is made from it. Each differs from the others in shape, whatever its ink.
#pragma once

#include "ui/draw/pen.hpp"

namespace shadowlight {

void sketch_scrap(const Pen& pen);
void sketch_wire(const Pen& pen);
void sketch_cell(const Pen& pen);
void sketch_fuse(const Pen& pen);
void sketch_rivets(const Pen& pen);
void sketch_flare(const Pen& pen);

}  // namespace shadowlight
