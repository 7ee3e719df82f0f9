#pragma once

#include <vector>

#include "rules/mode.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// The parts of the legend that depend on the game.
struct Legend {
    std::vector<CreatureKind> kinds;  // those met on this level: the legend gives no creature away
    bool has_draught = false;
};

// Where the legend goes. Sets the canvas to the scale that it is drawn at.
Rect lay_out_legend(Canvas& canvas, const Legend& legend);
// A slip of paper in the top right corner, with the north arrow and the name of each symbol.
void draw_legend(Canvas& canvas, const Legend& legend);

}  // namespace shadowlight
