// The room map, in chalk on the dark.
#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/draw/pen.hpp"
#include "ui/room_plan.hpp"

namespace shadowlight {

// Where the tiles of a room map fall.
class PlanSheet {
public:
    // As large as will fit in `frame`, from its top left corner.
    PlanSheet(const PlanOfRooms& plan, Rect frame);

    Point point_of(Point place) const { return origin_ + place * tile_; }
    Rect rect_of(Area area) const;
    float tile() const { return tile_; }

private:
    float tile_;
    Point origin_;
};

// The start is green and ringed, the end red with an arrow, the path between teal and boldly joined, and the rest
// white. A room is dim until it has been entered, and has a bright rim while it has power.
void draw_room_plan(Canvas& canvas, const PlanSheet& sheet, const PlanOfRooms& plan);

// For the notebook: a few rooms, in one ink.
void sketch_room_plan(const Pen& pen);

}  // namespace shadowlight
