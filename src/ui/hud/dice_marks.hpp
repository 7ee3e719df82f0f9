#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

// What each roll came to, drifting up from whoever it was aimed at.
class DiceMarks {
public:
    // Where a number on that tile starts, if it is on the screen.
    using Projection = std::function<std::optional<Point>(Cell)>;

    void present(const World& world, const Events& events);
    void advance(float seconds);
    void settle();

    // Those that were aimed at the player start from `player`.
    void draw(Canvas& canvas, const Projection& place_of, Point player, float size) const;

private:
    struct Mark {
        std::optional<Cell> target;  // nothing for the player
        std::string text;
        Colour colour{};
        Fade fade;
    };

    std::vector<Mark> marks_;
};

}  // namespace shadowlight
