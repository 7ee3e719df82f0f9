#pragma once

#include "grid/area.hpp"
#include "ui/draw/geometry.hpp"
#include "ui/map/map_memory.hpp"

namespace shadowlight::ui {

// What is known of a tile, each part from 0 to 1. Between the middles of tiles it is a blend.
struct TileKnowledge {
    float open = 0.0F;
    float rock = 0.0F;
    float light = 0.0F;

    float unknown() const { return 1.0F - open - rock; }
};

// All that the player knows of the rock in one part of the level. The sketch is drawn from this alone, so it cannot
// give away what has not been seen.
class MapKnowledge {
public:
    // Where the mode remembers nothing, this is the rock in the player's line of sight, for the beam to pick out.
    MapKnowledge(const rules::World& world, const MapMemory& memory, Area area);
    // All that has been seen of it, in any mode. The floor must outlive this, as the memory must.
    MapKnowledge(const rules::Floor& floor, Area area);

    const Area& area() const { return area_; }
    const rules::Floor& floor() const { return floor_; }
    levels::Scenery scenery() const { return floor_.level.scenery; }
    // Masons squared its walls.
    bool is_built() const { return scenery() == levels::Scenery::Crypt || scenery() == levels::Scenery::Plant; }
    TileKnowledge of(Cell cell) const { return tiles_.value_or(cell - area_.first, {}); }
    TileKnowledge at(Point place) const;
    bool is_open(Cell cell) const { return of(cell).open > 0.0F; }
    // Whether what lies there is to be drawn.
    bool shows_features(Cell cell) const { return is_open(cell) && (remembers_ || of(cell).light > 0.0F); }

private:
    void add_tile(const levels::Level& level, Cell cell);
    void add_remembered();

    bool remembers_ = true;
    const rules::Floor& floor_;
    Area area_;
    Grid<TileKnowledge> tiles_;
};

}  // namespace shadowlight::ui
