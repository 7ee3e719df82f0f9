// Pencilled on the map: where each move would end, and where a shot is about to fly.
#pragma once

#include "ui/map/sheet.hpp"
#include "ui/map/survey.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// Leaps, the sprint that is armed, the throw and the strike. None is drawn on to ground that has not been seen.
void draw_forecasts(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Situation& situation);

void draw_lines_of_fire(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world);

}  // namespace shadowlight
