#pragma once

#include "rules/scores.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// A paper card that sets out a level's score as a sum, hanging from its top right `corner`.
void draw_score_card(Canvas& canvas, Point corner, const rules::LevelScore& level_score, const rules::World& world);

// The same sum as a sentence or two.
std::string score_card_text(const rules::LevelScore& level_score, const rules::World& world);

}  // namespace shadowlight::ui
