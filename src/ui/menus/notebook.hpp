// The pages of the player's notebook, on which the instructions, the help and the journal are written.
#pragma once

#include <array>

#include "ui/draw/pen.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight {

inline constexpr TextStyle kLeafProse{.face = Face::Italic, .size = 21.0F, .colour = kInk, .leading = 1.17F};
inline constexpr MenuStyle kLeafMenu{.text = {.face = Face::Italic, .size = 25.0F, .colour = kInk, .leading = 1.6F},
                                     .selected = kBlueInk};

// Lays two pages side by side, or one above the other on a tall screen, and returns where each may be written on.
std::array<Rect, 2> lay_out_leaves(Canvas& canvas);

// Returns the first baseline below it.
float draw_leaf_heading(Canvas& canvas, Rect leaf, std::string_view heading);

// Small print at the right end of the heading's line.
void draw_leaf_remark(Canvas& canvas, Rect leaf, std::string_view remark);

// In its bottom right corner: the control that chooses the selected row, and what that does.
void draw_leaf_prompt(const MenuView& view, Rect leaf, std::string_view deed);

// For a page that has nothing on it yet.
void draw_blank_leaf(Canvas& canvas, Rect leaf, void (*sketch)(const Pen&), std::string_view words);

// The controls on one page, and the game in a few lines on the other.
void draw_help(Canvas& canvas, const std::array<Rect, 2>& leaves, const Prompts& prompts, const Mode& mode);

}  // namespace shadowlight
