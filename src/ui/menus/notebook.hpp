// The pages of the player's notebook, on which the instructions, the help and the journal are written.
#pragma once

#include <array>

#include "ui/draw/icon.hpp"
#include "ui/draw/pen.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight::ui {

inline constexpr TextStyle kNotebookProse{.face = Face::Italic, .size = 21.0F, .colour = kInk, .leading = 1.17F};
inline constexpr MenuStyle kNotebookMenu{.text = {.face = Face::Italic, .size = 25.0F, .colour = kInk, .leading = 1.6F},
                                         .selected = kBlueInk};

// Lays two pages side by side, or one above the other on a tall screen, and returns where each may be written on.
std::array<Rect, 2> lay_out_notebook(Canvas& canvas);

// Returns the first baseline below it.
float draw_notebook_heading(Canvas& canvas, Rect page, std::string_view heading);

// Small print at the right end of the heading's line.
void draw_notebook_remark(Canvas& canvas, Rect page, std::string_view remark);

// In its bottom right corner: the control that chooses the selected row, and what that does.
void draw_notebook_prompt(const MenuView& view, Rect page, std::string_view action_text);

// For a page that has nothing on it yet.
void draw_blank_page(Canvas& canvas, Rect page, const Icon& sketch, std::string_view words);

}  // namespace shadowlight::ui
