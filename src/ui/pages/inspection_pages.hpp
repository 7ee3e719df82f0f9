// One item or creature at length, and the list of creatures in sight.
#pragma once

#include <span>

#include "ui/draw/pen.hpp"
#include "ui/menus/navigator.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {

inline constexpr float kFactHeight = 23.0F;

using ItemSketch = std::function<void(const Pen&)>;

// One under another, the first on the baseline of `at`.
void draw_facts(Canvas& canvas, std::span<const Fact> facts, Point at, float width);

// As much as one page will hold.
void draw_inspection_summary(Canvas& canvas, Rect page, const Inspection& inspection, const ItemSketch& sketch);

// The facts and what can be done on one page, and the whole description on the other, a part at a time.
MenuPagePointer inspection_page(MenuNavigator& menus, Inspection inspection, ItemSketch sketch,
                                std::vector<MenuRow> actions = {});

}  // namespace shadowlight::ui
