#pragma once

#include <optional>

#include "rules/event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/glides.hpp"
#include "ui/hud/dice_marks.hpp"
#include "ui/hud/fade.hpp"
#include "ui/map/framing.hpp"
#include "ui/map/legend.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// The 2D view of the game. It draws only the tiles on the screen, so its cost does not depend on the level's size.
class CaveMap {
public:
    explicit CaveMap(const Contents& contents) : contents_(contents) {}

    void present(const World& world, const Events& events);
    // Lets the sheet drift after the player, and each creature glide to its tile.
    void advance(const Situation& situation, float seconds);
    void settle(const Situation& situation);

    void draw(Canvas& canvas, const Situation& situation);
    // Where the player was last drawn, in pixels.
    Point player_pixel() const { return player_pixel_; }
    const Legend& legend() const { return legend_; }

private:
    // An event that leaves ink on the sheet for a moment.
    template <typename Kind>
    struct Passing {
        Kind event{};
        Fade fade{.rise = 0.0F, .fall = 0.0F};
    };

    void turn_to_level(const World& world);

    Contents contents_;
    int level_number_ = 0;
    std::optional<Cell> way_on_;  // of that level, seen or not
    Framing framing_;
    Legend legend_;
    Glides glides_;
    Passing<ArrowShot> shot_;
    Passing<Blasted> blast_;
    DiceMarks dice_;
    Point player_pixel_{};
    float seconds_to_arrival_ = 0.0F;  // early in a climb or a restart the world has moved on, and the eye has not
};

}  // namespace shadowlight
