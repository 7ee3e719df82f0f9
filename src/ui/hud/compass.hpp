#pragma once

#include "ui/draw/canvas.hpp"

namespace shadowlight {

// The edge of a compass card, turned to `yaw`, with its index mark under `at`.
void draw_compass(Canvas& canvas, Point at, float yaw);

}  // namespace shadowlight
