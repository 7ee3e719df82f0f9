#pragma once

#include "ui/draw/text.hpp"
#include "ui/menus/menu.hpp"

namespace shadowlight {

struct MenuStyle {
    TextStyle text{
        .face = Face::Roman, .size = 29.0F, .colour = kAsh, .tracking = 0.02F, .halo = true, .leading = 1.5F};
    Colour selected = kLamplight;
};

// One item under another, the first on the baseline of `at`, and notes in the menu where each went. The selection is
// marked by a pointer and a rule as well as by its colour.
void draw_menu(Canvas& canvas, Menu& menu, Point at, const MenuStyle& style);

}  // namespace shadowlight
