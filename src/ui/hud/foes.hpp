#pragma once

#include <optional>

#include "rules/event.hpp"
#include "rules/perception.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

// Who is being fought: their health at the head of the screen, and the boss's name as it is roused.
class Foes {
public:
    void present(const World& world, const Perception& perception, const Events& events);
    void advance(float seconds);
    void settle();

    // Centred under `head`.
    void draw_bars(Canvas& canvas, const World& world, Point head) const;
    // `at` is the middle of its rule.
    void draw_title(Canvas& canvas, const World& world, Point at) const;

private:
    std::optional<Creature> foe_;
    std::optional<Creature> boss_;  // once it is awake and known of, while it shares the player's floor
    std::optional<Fade> title_;
};

}  // namespace shadowlight
