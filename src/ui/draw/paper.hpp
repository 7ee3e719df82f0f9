#pragma once

#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// Tooth and fibres, a texel to a pixel. It tiles.
GreyImage make_paper_grain();

// Damp and handling: what the colour of the paper is multiplied by at a point. Its blotches are about 1 across.
Colour paper_stain(Point at);

// A worn sheet with torn edges. Each `number` is torn and stained in its own way.
void draw_paper_sheet(Canvas& canvas, Rect sheet, Colour colour, int number);

}  // namespace shadowlight::ui
