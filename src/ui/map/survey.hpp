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
    // Where the mode remembers nothing, this is the rock in the player's line of sight, for the beam to pick out.
    Survey(const World& world, const Perception& perception, Area area);
    // All that has been seen, in any mode.
    Survey(const World& world, Area area);

    const Area& area() const { return area_; }
    Scenery scenery() const { return scenery_; }
    // Masons squared its walls.
    bool is_built() const { return scenery_ == Scenery::Crypt || scenery_ == Scenery::Plant; }
    Knowledge of(Cell cell) const { return tiles_.value_or(cell - area_.first, {}); }
    Knowledge at(Point place) const;
    bool is_open(Cell cell) const { return of(cell).open > 0.0F; }
    // Whether what lies there is to be drawn.
    bool shows_finds(Cell cell) const { return is_open(cell) && (remembers_ || of(cell).light > 0.0F); }

private:
    void note(const Level& level, Cell cell);
    void recall(const Floor& floor);

    bool remembers_ = true;
    Scenery scenery_;
    Area area_;
    Grid<Knowledge> tiles_;
};

}  // namespace shadowlight
