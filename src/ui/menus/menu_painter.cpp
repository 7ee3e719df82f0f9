#include "ui/menus/menu_painter.hpp"

#include "ui/draw/pen.hpp"

namespace shadowlight {
namespace {

// These are in ems.
constexpr float kValueWidth = 5.4F;
constexpr float kValueGap = 0.5F;
constexpr float kMiddleOfLetters = 0.25F;  // above the baseline
constexpr float kLeastItemWidth = 7.0F;    // for the pointer to find

void draw_value(Canvas& canvas, const std::string& value, Rect box, float baseline, TextStyle style) {
    style.face = Face::Italic;
    style.align = Align::Centre;
    write(canvas, value, {box.centre().x, baseline}, style);
    for (const float side : {-1.0F, 1.0F}) {
        const Point at{box.centre().x + side * (box.size().x / 2.0F - 0.3F * style.size),
                       baseline - kMiddleOfLetters * style.size};
        Pen{canvas, at, 0.2F * style.size, style.colour, 1.5F, 90.0F * side}.line(
            {{-1.0F, 0.5F}, {0.0F, -0.5F}, {1.0F, 0.5F}});
    }
}

MenuSpot draw_item(Canvas& canvas, const MenuItem& item, Point at, TextStyle style, bool selected) {
    const float em = style.size;
    const float label_width = text_width(canvas, item.label, style);
    const float width = label_width + (item.value.empty() ? 0.0F : (kValueGap + kValueWidth) * em);
    const float left = style.align == Align::Centre ? at.x - width / 2.0F : at.x;
    const float middle = at.y - kMiddleOfLetters * em;

    MenuSpot spot{.item = Rect::around({left + width / 2.0F, middle},
                                       {std::max(width + 2.0F * em, kLeastItemWidth * em), style.line_height()})};
    style.align = Align::Left;
    write(canvas, item.label, {left, at.y}, style);
    if (!item.value.empty()) {
        const Rect box{{left + width - kValueWidth * em, spot.item.low.y}, {left + width, spot.item.high.y}};
        draw_value(canvas, item.value, box, at.y, style);
        spot.decrease = {box.low - Point(kValueGap * em, 0.0F), {box.low.x + 1.5F * em, box.high.y}};
    }
    if (selected) {
        Pen{canvas, {left - 0.62F * em, middle}, 0.2F * em, style.colour}.solid(
            {{1.2F, 0.0F}, {-0.3F, 0.65F}, {-1.0F, 0.0F}, {-0.3F, -0.65F}});
        const float under = at.y + 0.3F * em;
        draw_rule(canvas, {left - 0.2F * em, under}, {left + label_width + 0.4F * em, under}, 1.5F,
                  faded(style.colour, 0.7F));
    }
    return spot;
}

}  // namespace

void draw_menu(Canvas& canvas, Menu& menu, Point at, const MenuStyle& style) {
    const float scale = canvas.pixels_per_unit();
    const auto in_pixels = [scale](Rect rect) { return Rect{rect.low * scale, rect.high * scale}; };
    menu.spots.clear();
    for (std::size_t i = 0; i < menu.items.size(); ++i) {
        TextStyle text = style.text;
        if (i == menu.selected) text.colour = style.selected;
        const MenuSpot spot = draw_item(canvas, menu.items[i], at, text, i == menu.selected);
        menu.spots.push_back({in_pixels(spot.item), in_pixels(spot.decrease)});
        at.y += text.line_height();
    }
}

}  // namespace shadowlight
