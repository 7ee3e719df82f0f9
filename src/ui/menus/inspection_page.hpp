// One object or creature at length, and the list of creatures in sight.
#pragma once

#include <span>

#include "ui/draw/pen.hpp"
#include "ui/inspection.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight {

inline constexpr float kFactHeight = 23.0F;

using Likeness = std::function<void(const Pen&)>;

// One under another, the first on the baseline of `at`.
void draw_facts(Canvas& canvas, std::span<const Fact> facts, Point at, float width);

// As much as one page will hold.
void draw_digest(Canvas& canvas, Rect leaf, const Inspection& inspection, const Likeness& sketch);

// The facts and what can be done on one page, and the whole description on the other, a part at a time.
MenuPagePointer inspection_page(MenuNavigator& menus, Inspection inspection, Likeness sketch,
                                std::vector<MenuRow> deeds = {});

}  // namespace shadowlight
