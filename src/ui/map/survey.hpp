#pragma once

#include "grid/area.hpp"
#include "rules/perception.hpp"
#include "ui/draw/plane.hpp"

namespace shadowlight {

// What is known of a tile, each part from 0 to 1. Between the middles of tiles it is a blend.
struct Knowledge {
    float open = 0.0F;
    float rock = 0.0F;
    float light = 0.0F;

    float unknown() const { return 1.0F - open - rock; }
};

// All that the player knows of the rock in one part of the level. The sketch is drawn from this alone, so it cannot
// give away what has not been seen.
class Survey {
public:
    Survey(const World& world, const Perception& perception, Area area);

    const Area& area() const { return area_; }
    Knowledge of(Cell cell) const { return tiles_.value_or(cell - area_.first, {}); }
    Knowledge at(Point place) const;
    bool is_open(Cell cell) const { return of(cell).open > 0.0F; }

private:
    Area area_;
    Grid<Knowledge> tiles_;
};

}  // namespace shadowlight
