#pragma once

#include "rules/world.hpp"
#include "ui/map/sheet.hpp"

namespace shadowlight {

// In tiles: what has been seen of the level, as far out from the player as a map goes, and a blank border.
Rect remembered_bounds(const World& world);

// Chooses the map's scale and its middle, so that all that is remembered is on the screen if it can be.
class Framing {
public:
    // Drifts toward the view that suits a player at `place`.
    void advance(const World& world, Point place, float seconds);
    void settle(const World& world, Point place);

    // The player is kept as near the middle as the rest allows.
    MapSheet sheet_on(const Canvas& canvas) const;

private:
    // Both in tiles.
    Point player_{};
    Rect known_{Point(0.0F), Point(1.0F)};
    bool is_centred_ = false;  // on what is known, not on the player
};

}  // namespace shadowlight
