// The HUD's defences, weapons and things to throw, and the prompt for what is underfoot.
#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// Whether the player carries any defence.
bool wears_belt(const World& world);

// Its sketch, ringed if it is the first to be used, and how many there are if more than one.
void draw_stack(Canvas& canvas, const GearKind& gear, int count, Point at, bool is_first);

// In the bottom right corner: the defences held, from the first to be used to the last.
void draw_belt(Canvas& canvas, const Situation& situation);

}  // namespace shadowlight
