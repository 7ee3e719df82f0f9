// Objects, salvage and stairs. Each differs from the others in shape, whatever its ink.
#pragma once

#include "rules/object.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight {

void sketch_object(const Pen& pen, ObjectType type);
void sketch_pile(const Pen& pen);
void sketch_stair_down(const Pen& pen);
void sketch_stair_up(const Pen& pen);

}  // namespace shadowlight
