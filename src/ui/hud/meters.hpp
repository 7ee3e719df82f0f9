#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::ui {

// At a fifth of its full reading, or less, a meter turns red and changes shape.
bool is_critical(int reading, int full);

// The part of the bottom left corner that the meters take.
inline constexpr Point kMetersSize{262.0F, 140.0F};

// Sanity, the flashlight and what the player carries.
void draw_meters(Canvas& canvas, const rules::World& world, const ModeFeatures& contents);

}  // namespace shadowlight::ui
