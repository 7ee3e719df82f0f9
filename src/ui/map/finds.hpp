#pragma once

#include "ui/map/sheet.hpp"
#include "ui/map/survey.hpp"

namespace shadowlight {

// The ladders, gates and items on the floor that has been surveyed.
void draw_finds(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Level& level);

}  // namespace shadowlight
