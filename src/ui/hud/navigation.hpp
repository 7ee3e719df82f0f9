// The compass, the minimap and the room map.
#pragma once

#include <optional>

#include "rules/player/perception.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// The edge of a compass card, turned to `yaw`, with its index mark under `at`. A mark on it shows the way that the
// draught leads, or else the way to turn for it.
void draw_compass(Canvas& canvas, Point at, float yaw, std::optional<rules::Draught> draught);

}  // namespace shadowlight::ui
