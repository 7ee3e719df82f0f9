#pragma once

#include "ui/draw/canvas.hpp"

namespace shadowlight {

// Tooth and fibres, a texel to a pixel. It tiles.
GreyImage make_paper_grain();

// Damp and handling: how much light the paper gives back at a point, 0 to 1. Its blotches are about 1 across.
float paper_stain(Point at);

// A worn sheet with torn edges. Each `number` is torn and stained in its own way.
void draw_sheet(Canvas& canvas, Rect sheet, Colour colour, int number);

}  // namespace shadowlight
