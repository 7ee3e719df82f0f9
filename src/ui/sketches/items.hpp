// Objects, salvage and stairs. Each differs from the others in shape, whatever its ink.
#pragma once

#include "rules/items/object.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

void sketch_object(const Pen& pen, rules::ObjectType type);
void sketch_pile(const Pen& pen);
void sketch_stair_down(const Pen& pen);
void sketch_stair_up(const Pen& pen);

// What is found in a plant, and what is made from it. Each differs from the others in shape, whatever its ink.

void sketch_scrap(const Pen& pen);
void sketch_wire(const Pen& pen);
void sketch_cell(const Pen& pen);
void sketch_fuse(const Pen& pen);
void sketch_rivets(const Pen& pen);
void sketch_flare(const Pen& pen);

}  // namespace shadowlight::ui
