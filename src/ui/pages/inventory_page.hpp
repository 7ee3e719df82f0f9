// The inventory, on two pages of the notebook.
#pragma once

#include <span>

#include "ui/menus/inventory_items.hpp"
#include "ui/menus/menu.hpp"

namespace shadowlight::ui {

// Fills `room` from the baseline at its top. A list without headings scrolls when it is long; the first `numbered` of
// its rows bear the digits that choose them.
void draw_inventory_items(const MenuView& view, Rect room, const std::vector<InventoryItem>& list, int numbered);

void draw_item_details(const MenuView& view, Rect page, const InventoryItem& item);

// In two columns, at the foot of the page. Returns the y of their top.
float draw_player_stats(Canvas& canvas, Rect page, std::span<const Fact> totals);

}  // namespace shadowlight::ui
