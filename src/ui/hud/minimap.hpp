#pragma once

#include <span>

#include "ui/draw/canvas.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// The part of the top right corner that it takes.
inline constexpr Point kMinimapSize{190.0F, 190.0F};

// A scrap of the caver's sketch, north up, with the player in its middle and the creatures that are in sight.
void draw_minimap(Canvas& canvas, const Situation& situation, std::span<const Creature> in_sight);

}  // namespace shadowlight
