#pragma once

#include "ui/map/knowledge.hpp"
#include "ui/map/sheet.hpp"

namespace shadowlight::ui {

// Positive where the sketch shows floor. The middle of every open tile is floor and that of every other is not, and
// two open tiles that touch at a corner are joined by a crack.
float floor_depth(const MapKnowledge& knowledge, Point place);

// The cave as a caver would ink it: a ragged wall, hatched on the side of the rock, round a paler floor.
void draw_cave(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge);

}  // namespace shadowlight::ui
