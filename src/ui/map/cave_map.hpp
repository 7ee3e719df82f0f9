#pragma once

#include <map>
#include <optional>

#include "rules/event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/map/framing.hpp"
#include "ui/map/legend.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// The 2D view of the game. It draws only the tiles on the screen, so its cost does not depend on the level's size.
class CaveMap {
public:
    void present(const World& world, const Events& events);
    // Lets the sheet drift after the player, and each creature glide to its tile.
    void advance(const Situation& situation, float seconds);
    void settle(const Situation& situation);

    void draw(Canvas& canvas, const Situation& situation);
    // Where the player was last drawn, in pixels.
    Point player_pixel() const { return player_pixel_; }
    const Legend& legend() const { return legend_; }

private:
    void add_to_legend(const World& world);

    int level_number_ = 0;
    std::optional<Cell> ladder_;  // of that level, seen or not
    Framing framing_;
    Legend legend_;
    std::map<CreatureId, Point> lags_;  // from its tile to where each moving creature is drawn, in tiles
    Point player_pixel_{};
    float seconds_to_arrival_ = 0.0F;  // early in a climb the world is on the next level, and the eye is not
};

}  // namespace shadowlight
