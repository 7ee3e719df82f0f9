#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// Whether the player carries any defence.
bool wears_belt(const World& world);

// In the bottom right corner: the defences in hand, from the first to be used to the last.
void draw_belt(Canvas& canvas, const Situation& situation);

}  // namespace shadowlight
