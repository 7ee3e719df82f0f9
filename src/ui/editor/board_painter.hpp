// Draws the editor: the draft on the map's own paper, and the panels round it.
#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/editor/marks.hpp"
#include "ui/editor/standpoint.hpp"
#include "ui/editor/workbench.hpp"

namespace shadowlight {

// With its issues, the cursor and the preview's eye. It may spill by a tile or two over the viewport's frame.
void draw_board(Canvas& canvas, const Workbench& bench, const DraftMarks& marks, std::optional<Standpoint> eye);

// One tile of the draft's kind that has been painted with the brush.
void draw_swatch(Canvas& canvas, const Workbench& bench, const Brush& brush, Rect square);

}  // namespace shadowlight
