// The pages of scores, and the short table on the page that a game ends on.
#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/menus/menu_model.hpp"

namespace shadowlight::ui {

// As many of the best as fit. This game's is underlined, and is among them if it has any place at all.
void draw_top_scores(Canvas& canvas, Rect card, const MenuModel& menu_model);

// The same, a line each.
std::vector<std::string> top_scores_text(const MenuModel& menu_model);

}  // namespace shadowlight::ui
