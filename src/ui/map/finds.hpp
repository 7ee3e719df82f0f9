#pragma once

#include "ui/map/sheet.hpp"
#include "ui/map/survey.hpp"

namespace shadowlight {

// The exits, the furniture, the traps and the items on the floor that has been surveyed.
void draw_finds(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world);

}  // namespace shadowlight
