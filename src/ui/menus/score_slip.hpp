// The pages of scores, and the short table on the page that a game ends on.
#pragma once

#include "ui/draw/canvas.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// As many of the best as fit. This game's is underlined, and is among them if it has any place at all.
void draw_score_slip(Canvas& canvas, Rect slip, const Lobby& lobby);

// The same, a line each.
std::vector<std::string> top_scores_in_words(const Lobby& lobby);

}  // namespace shadowlight
