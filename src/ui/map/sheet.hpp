#pragma once

#include "grid/area.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// The paper that the map is drawn on, as it lies under the lamp. A "place" is in tiles, a point on it in units.
class MapSheet {
public:
    static constexpr float kTile = 30.0F;

    // Puts `focus` in the middle of the screen, to the nearest pixel, so that ink does not shimmer as it scrolls.
    MapSheet(const Canvas& canvas, Point focus);

    Point point_of(Point place) const { return origin_ + place * kTile; }
    // The tiles on the screen, and a few more.
    Area tiles_in_sight() const;
    // A point of the paper, were it `colour` all over. With `sheen`, 0 to 1, it holds its light away from the lamp.
    Corner corner_at(Point place, Colour colour, float sheen = 0.0F) const;
    Colour bare_colour() const;

    void draw_paper(Canvas& canvas) const;

private:
    float lamp_at(Point place) const;
    void draw_rulings(Canvas& canvas) const;

    Point size_;
    Point origin_;
};

}  // namespace shadowlight
