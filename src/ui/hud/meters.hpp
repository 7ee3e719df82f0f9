#pragma once

#include "rules/world.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// At this much sanity or power, or less, a meter turns red and changes shape.
inline constexpr int kMeterAlarm = 20;
// The part of the bottom left corner that the meters take.
inline constexpr Point kMetersSize{262.0F, 140.0F};

// Sanity, the flashlight and what the player carries.
void draw_meters(Canvas& canvas, const World& world);

}  // namespace shadowlight
