// What the map draws over the cave: features, light, and previews of moves.
#pragma once

#include "ui/map/sheet.hpp"
#include "ui/map/survey.hpp"

namespace shadowlight {

// The exits, the furniture, the traps and the items on the floor that is known.
void draw_finds(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world);

}  // namespace shadowlight
