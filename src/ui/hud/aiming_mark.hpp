// What is marked over the view and the map: the crosshair, health bars, damage numbers and threats.
#pragma once

#include <optional>

#include "rules/perception.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// What the player can tell of their next arrow.
struct BowAim {
    std::optional<Cell> target;  // the creature that it would kill, if that is in sight
};

// Nothing without an arrow.
std::optional<BowAim> aim_of(const World& world, const Perception& perception);

// Four ticks round a point, which close into a red ring for a shot that would hit.
void draw_aiming_mark(Canvas& canvas, Point at, float radius, bool would_hit);

}  // namespace shadowlight
