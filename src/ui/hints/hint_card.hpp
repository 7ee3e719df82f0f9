// A hint on the screen: its keys as key caps, then its words, on a dark label.
#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/hints/lessons.hpp"

namespace shadowlight {

// The size of its label, which is at most `width` wide.
Point measure_hint(Canvas& canvas, const Hint& hint, float width);

void draw_hint(Canvas& canvas, const Hint& hint, Rect label, float opacity);

}  // namespace shadowlight
