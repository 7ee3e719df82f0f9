// The inventory, on two pages of the notebook.
#pragma once

#include <span>

#include "ui/menus/belongings.hpp"
#include "ui/menus/menu_page.hpp"

namespace shadowlight {

// Fills `room` from the baseline at its top. A list without headings scrolls when it is long; the first `numbered` of
// its rows bear the digits that choose them.
void draw_belongings(const MenuView& view, Rect room, const std::vector<Belonging>& list, int numbered);

void draw_belonging(const MenuView& view, Rect leaf, const Belonging& belonging);

// In two columns, at the foot of the page. Returns the y of their top.
float draw_totals(Canvas& canvas, Rect leaf, std::span<const Fact> totals);

}  // namespace shadowlight
