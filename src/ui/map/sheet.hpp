// The map's paper, and the camera that places it on the screen.
#pragma once

#include "grid/area.hpp"
#include "rules/world.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// The paper that the map is drawn on, as it lies under the lamp. A "place" is in tiles, a point on it in units.
class MapSheet {
public:
    // The side of a tile, in units.
    static constexpr float kLargestTile = 30.0F;
    static constexpr float kSmallestTile = 9.0F;

    // Puts `focus` in the middle of `frame`, to the nearest pixel, so that ink does not shimmer as it scrolls.
    MapSheet(const Canvas& canvas, Rect frame, Point focus, float tile);

    Point point_of(Point place) const { return origin_ + place * tile_; }
    Rect square_of(Cell cell) const {
        return {point_of(Point(cell.x, cell.y)), point_of(Point(cell.x, cell.y) + 1.0F)};
    }
    float tile() const { return tile_; }
    // What to multiply symbols and line widths by. They shrink less than the cave does, so as to stay legible.
    float ink_scale() const { return std::sqrt(tile_ / kLargestTile); }
    // True where fine detail would be only a smudge.
    bool is_small_scale() const { return tile_ < 0.55F * kLargestTile; }
    // The tiles in the frame, and a few more.
    Area visible_tiles() const;
    // A point of the paper, were it `colour` all over. With `sheen`, 0 to 1, it holds its light away from the lamp.
    Vertex vertex_at(Point place, Colour colour, float sheen = 0.0F) const;
    Colour bare_colour() const;

    void draw_paper(Canvas& canvas) const;

private:
    float lamp_at(Point place) const;
    void draw_grid_lines(Canvas& canvas) const;

    float tile_;
    Rect frame_;
    bool under_lamp_;  // a sheet that fills the screen darkens toward its edges
    Point origin_;
};

// In tiles: what has been seen of the level, as far out from the player as a map goes, and a blank border.
Rect remembered_bounds(const rules::World& world);

// Chooses the map's scale and its middle, so that all that is remembered is on the screen if it can be.
class MapCamera {
public:
    // Drifts toward the view that suits a player at `place`.
    void advance(const rules::World& world, Point place, float seconds);
    void settle(const rules::World& world, Point place);

    // The player is kept as near the middle as the rest allows.
    MapSheet sheet_on(const Canvas& canvas) const;

private:
    // Both in tiles.
    Point player_{};
    Rect known_{Point(0.0F), Point(1.0F)};
    bool is_centred_ = false;  // on what is known, not on the player
};

}  // namespace shadowlight::ui
