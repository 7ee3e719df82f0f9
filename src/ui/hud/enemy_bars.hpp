#pragma once

#include <optional>

#include "rules/event.hpp"
#include "rules/player/perception.hpp"
#include "ui/animation.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// Who is being fought: their health at the head of the screen, and the boss's name as it is roused.
class EnemyBars {
public:
    void present(const rules::World& world, const rules::Perception& perception, const rules::Events& events);
    void advance(float seconds);
    void settle();

    // Centred under `head`.
    void draw_bars(Canvas& canvas, const rules::World& world, Point head) const;
    // `at` is the middle of its rule.
    void draw_title(Canvas& canvas, const rules::World& world, Point at) const;

private:
    std::optional<rules::Creature> enemy_;
    std::optional<rules::Creature> boss_;  // once it is awake and known of, while it shares the player's floor
    std::optional<Fade> title_;
};

}  // namespace shadowlight::ui
