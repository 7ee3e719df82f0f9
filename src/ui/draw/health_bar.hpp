#pragma once

#include "rules/world.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// What is left of it in `colour`, from the left of the bar, on a dark ground.
inline void draw_health_bar(Canvas& canvas, Rect bar, const Creature& creature, Colour colour) {
    const float share = static_cast<float>(creature.health) / static_cast<float>(std::max(creature.full_health, 1));
    canvas.fill({bar.low - 1.5F, bar.high + 1.5F}, faded(kSoot, 0.75F));
    canvas.fill(bar, faded(kChalk, 0.22F));
    canvas.fill({bar.low, {glm::mix(bar.low.x, bar.high.x, std::min(share, 1.0F)), bar.high.y}}, colour);
}

}  // namespace shadowlight
