#pragma once

#include "rules/world.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// A paper card with all that was seen of the present level, the way walked through it, and where the ladder was.
void draw_route_map(Canvas& canvas, Rect card, const rules::World& world, std::string_view title);

}  // namespace shadowlight::ui
