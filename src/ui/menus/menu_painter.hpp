// The look of rows, and of the parts that pages have in common. Each notes in the menu where the pointer can find it.
#pragma once

#include "ui/draw/text.hpp"
#include "ui/menus/menu.hpp"

namespace shadowlight::ui {

inline constexpr TextStyle kMenuHeading{.face = Face::Roman, .size = 50.0F, .tracking = 0.04F, .halo = true};
inline constexpr TextStyle kMenuNote{
    .face = Face::Italic, .size = 22.0F, .colour = kDust, .halo = true, .leading = 1.2F};
inline constexpr TextStyle kMenuSmallPrint{.size = 15.0F, .colour = kDust, .tracking = 0.05F, .halo = true};

struct MenuStyle {
    TextStyle text{
        .face = Face::Roman, .size = 28.0F, .colour = kAsh, .tracking = 0.02F, .halo = true, .leading = 1.45F};
    Colour selected = kLamplight;
    float width = 0.0F;          // values end this far from the left; with none, each follows its label
    std::size_t most_rows = 99;  // a longer list scrolls
};

Rect in_pixels(const Canvas& canvas, Rect rect);
void draw_frame(Canvas& canvas, Rect rect, float width, Colour colour);

// One row under another, the first on the baseline of `at`. Returns the baseline that another would have. The
// selection is marked by a pointer and a rule as well as by its colour.
float draw_rows(const MenuView& view, Point at, const MenuStyle& style);

// Keeps the selection among the `shown` rows from `first_shown`, and draws a scroll bar if those are not all.
void scroll_to_selection(const MenuView& view, std::size_t shown, Rect bar, Colour colour);

// For a page that sets its rows out in its own way.
void draw_one_row(const MenuView& view, std::size_t index, Point at, const MenuStyle& style);

// The selected row's note and warning, made to fit `room`. `at` is on the first baseline.
void draw_row_note(const MenuView& view, Point at, Point room, Align align = Align::Left);

// What changes a choice or a slider, on the device in use.
std::string sideways_control(const input::Prompts& prompts);
// Along the foot of the screen from `left`: the controls of the device in use, and a Back that can be clicked.
void draw_menu_prompts(const MenuView& view, float left);
// The same, with these in place of the selected row's own.
void draw_menu_prompts(const MenuView& view, float left, const std::vector<input::HelpLine>& hints);

// With a rule `width` long under it. `at` is on its baseline.
void draw_menu_heading(Canvas& canvas, std::string_view heading, Point at, float width);

// Darkens the left of the screen for a column of words, and the rest by `dimming`. Returns the middle of the
// column's left edge.
Point shade_column(Canvas& canvas, float dimming);

// A whole page: a heading, a remark, a few rows, the selected one's note, and the prompts.
void draw_column_page(const MenuView& view, std::string_view heading, std::string_view remark,
                      const MenuStyle& style = {});

// A whole page: a heading, rows that scroll with their values in a column, the selected row's note, and the prompts.
void draw_list_page(const MenuView& view, std::string_view heading);

}  // namespace shadowlight::ui
