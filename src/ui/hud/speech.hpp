// Subtitles and captions.
#pragma once

#include <span>
#include <string_view>

#include "scene/sound/caption.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// Centred on `foot`, and growing upward from it. Returns the y of its top.
float draw_subtitle(Canvas& canvas, std::string_view subtitle, Point foot, float width);

// The newest few, upward from `foot`, which is their right end. An arrow points the way to each sound;
// one straight ahead points `ahead` degrees from up.
void draw_captions(Canvas& canvas, std::span<const Caption> captions, Point foot, float ahead);

}  // namespace shadowlight
