#pragma once

#include <string_view>

#include "ui/draw/canvas.hpp"

namespace shadowlight {

enum class Symbol : std::uint8_t { You, Ladder, Hatch, Gate, OpenGate, Battery, Key, Relic, Shadow, Noise, Unexplored };

// As the map shows it; `turn` is for those that point.
void draw_symbol(Canvas& canvas, Symbol symbol, Point at, float scale = 1.0F, float turn = 0.0F);

// Where the legend goes. Sets the canvas to the scale that it is drawn at.
Rect lay_out_legend(Canvas& canvas);
// A slip of paper in the top right corner, with the north arrow and the name of each symbol.
void draw_legend(Canvas& canvas);

}  // namespace shadowlight
