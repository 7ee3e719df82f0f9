#pragma once

#include "rules/reckoning.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

// A paper card that sets out a level's score as a sum, hanging from its top right `corner`.
void draw_tally_card(Canvas& canvas, Point corner, const Reckoning& reckoning, const World& world);

// The same sum as a sentence or two.
std::string tally_in_words(const Reckoning& reckoning, const World& world);

}  // namespace shadowlight
