#include "ui/menus/menu_painter.hpp"
#include "ui/icons.hpp"

#include <algorithm>
#include <array>

#include "content/words/words.hpp"

namespace shadowlight::ui {
namespace {

// These are in ems.
constexpr float kValueWidth = 7.0F;
constexpr float kValueColumnWidth = 10.5F;
constexpr float kValueGap = 0.5F;
constexpr float kSliderTextWidth = 3.2F;
constexpr float kMiddleOfLetters = 0.25F;  // above the baseline
constexpr float kLeastRowWidth = 7.0F;     // for the pointer to find

constexpr float kDisabledOpacity = 0.45F;
constexpr Point kListMinSize{780.0F, 600.0F};
constexpr float kListWidth = 640.0F;
constexpr float kListMostHeight = 900.0F;

// Draws the part of a row that is right of its label.
struct WidgetPainter {
    Canvas& canvas;
    Rect box;
    TextStyle style;
    RowLayout& spot;

    void write_value(std::string_view value, Align align, float x, float width) const {
        TextStyle italic = style;
        italic.face = Face::Italic;
        italic.align = align;
        draw_text(canvas, value, {x, box.centre().y + kMiddleOfLetters * style.size},
                  fit_to_width(canvas, value, width, italic));
    }

    void operator()(const Button& button) const {
        write_value(button.value, Align::Centre, box.centre().x, box.size().x);
    }

    void operator()(const Choice& choice) const {
        const float em = style.size;
        write_value(choice.value, Align::Centre, box.centre().x, box.size().x - 1.5F * em);
        for (const float side : {-1.0F, 1.0F}) {
            const Point at = box.centre() + Point(side * (box.size().x / 2.0F - 0.3F * em), 0.0F);
            Pen{canvas, at, 0.2F * em, style.colour, 1.5F, 90.0F * side}.line(
                {{-1.0F, 0.5F}, {0.0F, -0.5F}, {1.0F, 0.5F}});
        }
        spot.decrease = in_pixels(canvas, {box.low - Point(kValueGap * em, 0.0F), {box.low.x + 1.5F * em, box.high.y}});
    }

    void operator()(const Toggle& toggle) const {
        const Pen pen{canvas, box.centre() - Point(0.85F * style.size, 0.0F), 0.27F * style.size, style.colour, 1.4F};
        pen.ring({}, 1.0F);
        if (toggle.on) pen.dot({}, 0.62F);
        write_value(content::tr(toggle.on ? "menu.on" : "menu.off"), Align::Left, box.centre().x - 0.25F * style.size,
                    box.size().x);
    }

    void operator()(const Slider& slider) const {
        const float em = style.size;
        const Point low{box.low.x + 0.3F * em, box.centre().y};
        const Point high{box.high.x - kSliderTextWidth * em, low.y};
        const float share = std::clamp((slider.value - slider.least) / (slider.most - slider.least), 0.0F, 1.0F);
        const Point knob = glm::mix(low, high, share);
        canvas.line(low, high, 1.2F, faded(style.colour, 0.45F));
        if (share > 0.0F) canvas.line(low, knob, 2.6F, style.colour);
        canvas.disc(knob, 0.22F * em, style.colour);
        write_value(slider.text, Align::Right, box.high.x, (kSliderTextWidth - kValueGap) * em);
        spot.track = in_pixels(canvas, {{low.x, box.low.y}, {high.x, box.high.y}});
    }
};

bool shows_value(const MenuRow& row) {
    const auto* button = std::get_if<Button>(&row.widget);
    return button == nullptr || !button->value.empty();
}

RowLayout draw_row(Canvas& canvas, const MenuRow& row, Point at, const MenuStyle& look, bool selected) {
    TextStyle style = look.text;
    style.colour = faded(selected ? look.selected : style.colour, row.enabled ? 1.0F : kDisabledOpacity);
    const float em = style.size;
    const float value_width = shows_value(row) ? (look.width > 0.0F ? kValueColumnWidth : kValueWidth) * em : 0.0F;
    const float beyond_label = value_width + (shows_value(row) ? kValueGap * em : 0.0F);
    TextStyle label =
        look.width > 0.0F ? fit_to_width(canvas, row.label, look.width - beyond_label - em, style) : style;
    const float label_width = text_width(canvas, row.label, label);
    const float width = look.width > 0.0F ? look.width : label_width + beyond_label;
    const float left = style.align == Align::Centre ? at.x - width / 2.0F : at.x;
    const float middle = at.y - kMiddleOfLetters * em;

    const Rect area = Rect::around({left + width / 2.0F, middle},
                                   {std::max(width + 2.0F * em, kLeastRowWidth * em), style.line_height()});
    RowLayout spot{.row = in_pixels(canvas, area)};
    if (selected && look.width > 0.0F)
        canvas.glow(area.centre(), area.size() * Point(0.62F, 0.8F), faded(look.selected, 0.07F));
    label.align = Align::Left;
    draw_text(canvas, row.label, {left, at.y}, label);
    if (!row.warning.empty())
        icon("warning").draw({canvas, {left + label_width + 0.6F * em, middle}, 0.3F * em, kAlarm, 1.3F});
    const Rect box{{left + width - value_width, area.low.y}, {left + width, area.high.y}};
    std::visit(WidgetPainter{canvas, box, style, spot}, row.widget);
    if (selected) {
        Pen{canvas, {left - 0.62F * em, middle}, 0.2F * em, look.selected}.solid(
            {{1.2F, 0.0F}, {-0.3F, 0.65F}, {-1.0F, 0.0F}, {-0.3F, -0.65F}});
        const float under = at.y + 0.3F * em;
        draw_rule(canvas, {left - 0.2F * em, under}, {left + label_width + 0.4F * em, under}, 1.5F,
                  faded(style.colour, 0.7F));
    }
    return spot;
}

void draw_scroll_bar(const MenuView& view, Rect bar, Colour colour) {
    const Menu& menu = view.menu;
    const auto place_of = [&](std::size_t row) {
        const float share = static_cast<float>(row) / static_cast<float>(menu.rows.size());
        return Point(bar.centre().x, glm::mix(bar.low.y, bar.high.y, share));
    };
    view.canvas.line(place_of(0), place_of(menu.rows.size()), 1.0F, faded(colour, 0.4F));
    view.canvas.line(place_of(menu.first_shown), place_of(menu.first_shown + menu.layout.rows_shown), 4.0F, colour);
    view.menu.layout.scroll_bar = in_pixels(view.canvas, bar);
}

// A control's name in a frame, then what it does. Returns where they end.
float draw_prompt(Canvas& canvas, std::string_view control, std::string_view meaning, Point at, Colour colour) {
    constexpr float kPadding = 7.0F;
    TextStyle style = kMenuSmallPrint;
    style.colour = colour;
    if (!control.empty()) {
        const Rect cap{at - Point(0.0F, 17.0F), at + Point(text_width(canvas, control, style) + 2.0F * kPadding, 7.0F)};
        draw_frame(canvas, cap, 1.0F, faded(colour, 0.5F));
        draw_text(canvas, control, at + Point(kPadding, 0.0F), style);
        at.x = cap.high.x + 9.0F;
    }
    style.face = Face::Italic;
    style.size = 20.0F;
    style.tracking = 0.0F;
    draw_text(canvas, meaning, at, style);
    return at.x + text_width(canvas, meaning, style);
}

}  // namespace

void draw_frame(Canvas& canvas, Rect rect, float width, Colour colour) {
    const std::array corners{rect.low, Point(rect.high.x, rect.low.y), rect.high, Point(rect.low.x, rect.high.y)};
    for (std::size_t i = 0; i < corners.size(); ++i)
        canvas.line(corners[i], corners[(i + 1) % corners.size()], width, colour);
}

Rect in_pixels(const Canvas& canvas, Rect rect) {
    return {rect.low * canvas.pixels_per_unit(), rect.high * canvas.pixels_per_unit()};
}

void scroll_to_selection(const MenuView& view, std::size_t shown, Rect bar, Colour colour) {
    Menu& menu = view.menu;
    menu.first_shown = std::clamp(menu.first_shown, std::max(menu.selected + 1, shown) - shown,
                                  std::min(menu.selected, menu.rows.size() - shown));
    if (shown == menu.rows.size()) return;
    menu.layout.rows_shown = shown;
    draw_scroll_bar(view, bar, colour);
}

float draw_rows(const MenuView& view, Point at, const MenuStyle& style) {
    Menu& menu = view.menu;
    if (menu.rows.empty()) return at.y;
    const std::size_t shown = std::clamp<std::size_t>(style.most_rows, 1, menu.rows.size());
    const float em = style.text.size;
    const Point corner = at + Point(style.width + em, -0.8F * em);
    const Point bar_size(em, static_cast<float>(shown) * style.text.line_height() - 0.4F * em);
    scroll_to_selection(view, shown, {corner, corner + bar_size}, style.text.colour);
    for (std::size_t i = menu.first_shown; i < menu.first_shown + shown; ++i) {
        draw_one_row(view, i, at, style);
        at.y += style.text.line_height();
    }
    return at.y;
}

void draw_one_row(const MenuView& view, std::size_t index, Point at, const MenuStyle& style) {
    Menu& menu = view.menu;
    menu.layout.row_layouts[index] = draw_row(view.canvas, menu.rows[index], at, style, index == menu.selected);
}

void draw_row_note(const MenuView& view, Point at, Point room, Align align) {
    const MenuRow* row = view.menu.selection();
    if (row == nullptr) return;
    TextStyle style = kMenuNote;
    style.size = view.canvas.reading_size(style.size);
    style = fit_to_box(view.canvas, row->note + "\n" + row->warning, room, style);
    style.align = align;
    at.y = draw_paragraph(view.canvas, row->note, at, room.x, style);
    style.colour = kAlarm;
    draw_paragraph(view.canvas, row->warning, at, room.x, style);
}

void draw_menu_prompts(const MenuView& view, float left, const std::vector<input::HelpLine>& hints) {
    constexpr float kGap = 30.0F;
    Canvas& canvas = view.canvas;
    const input::Prompts& prompts = view.frame_state.prompts;
    Point at{left, canvas.size().y - 26.0F};
    if (view.can_go_back) {
        const Rect button{at - Point(20.0F, 26.0F), at + Point(110.0F, 22.0F)};
        view.menu.layout.back = in_pixels(canvas, button);
        const bool is_pointed_at = view.pointer && view.menu.layout.back.contains(*view.pointer);
        at.x = kGap + draw_prompt(canvas, view.pointer ? "<" : prompts.name_of(settings::Action::Cancel),
                                  content::tr("menu.back"), at, is_pointed_at ? kLamplight : kDust);
    }
    for (const input::HelpLine& hint : hints) at.x = kGap + draw_prompt(canvas, hint.controls, hint.meaning, at, kDust);
}

std::string sideways_control(const input::Prompts& prompts) {
    if (prompts.device != settings::InputDevice::Gamepad) return content::tr("control.left_right");
    const bool has_pad = prompts.name_of(settings::Action::MenuLeft) == prompts.label_of(settings::Control::PadLeft);
    return content::tr(has_pad ? "control.pad" : "control.left_stick");
}

void draw_menu_prompts(const MenuView& view, float left) {
    const input::Prompts& prompts = view.frame_state.prompts;
    const MenuRow* row = view.menu.selection();
    if (row == nullptr || !row->enabled) return draw_menu_prompts(view, left, {});
    const bool is_slider = std::holds_alternative<Slider>(row->widget);
    const bool is_button = std::holds_alternative<Button>(row->widget);
    std::string control = prompts.name_of(settings::Action::Confirm);
    if (is_slider || std::holds_alternative<Choice>(row->widget)) control = sideways_control(prompts);
    if (view.pointer) control = content::tr(is_slider ? "control.drag" : "control.click");
    draw_menu_prompts(view, left, {{control, content::tr(is_button ? "menu.choose" : "menu.change")}});
}

void draw_menu_heading(Canvas& canvas, std::string_view heading, Point at, float width) {
    draw_text(canvas, heading, at, fit_to_width(canvas, heading, width, kMenuHeading));
    draw_rule(canvas, at + Point(-20.0F, 20.0F), at + Point(width + 20.0F, 20.0F), 1.5F, faded(kChalk, 0.45F));
}

Point shade_column(Canvas& canvas, float dimming) {
    const Point size = canvas.size();
    const float left = std::max(60.0F, size.x / 2.0F - 530.0F);
    const std::array edges{0.0F, left + 160.0F, left + 420.0F, left + 780.0F, std::max(size.x, left + 780.0F)};
    const std::array shades{0.85F, 0.72F, 0.42F, 0.0F, 0.0F};
    const auto shade = [&](std::size_t i) { return faded(kSoot, glm::mix(shades[i], 1.0F, dimming)); };
    for (std::size_t i = 1; i < edges.size(); ++i)
        if (shade(i - 1).a > 0.0F) canvas.gradient({{edges[i - 1], 0.0F}, {edges[i], size.y}}, shade(i - 1), shade(i));
    return {left, size.y / 2.0F};
}

void draw_column_page(const MenuView& view, std::string_view heading, std::string_view remark, const MenuStyle& style) {
    constexpr float kWidth = 560.0F;
    constexpr float kMargin = 125.0F;  // for the heading above, and the note and prompts below
    Canvas& canvas = view.canvas;
    canvas.require_size(kListMinSize);
    const float rows_height = static_cast<float>(view.menu.rows.size()) * style.text.line_height();
    const float remark_height = paragraph_height(canvas, remark, kWidth, kMenuNote);
    canvas.require_size({kListMinSize.x, std::max(kListMinSize.y, rows_height + remark_height + 2.0F * kMargin)});
    const Point at = shade_column(canvas, 0.45F) - Point(0.0F, (rows_height + remark_height) / 2.0F + 60.0F);
    draw_menu_heading(canvas, heading, at, kWidth);
    draw_paragraph(canvas, remark, at + Point(0.0F, 52.0F), kWidth, kMenuNote);
    const float below = draw_rows(view, at + Point(0.0F, remark_height + 84.0F), style);
    draw_row_note(view, {at.x, below + 10.0F}, {kWidth, 56.0F});
    draw_menu_prompts(view, at.x);
}

void draw_list_page(const MenuView& view, std::string_view heading) {
    constexpr float kAboveRows = 158.0F;
    constexpr float kBelowRows = 122.0F;
    Canvas& canvas = view.canvas;
    canvas.require_size(kListMinSize);
    const Point edge = shade_column(canvas, 0.6F);
    const float height = std::min(canvas.size().y, kListMostHeight);
    const Point corner = edge - Point(0.0F, height / 2.0F);
    draw_menu_heading(canvas, heading, corner + Point(0.0F, 88.0F), kListWidth);

    MenuStyle style{.width = kListWidth};
    style.text.size = 25.0F;
    style.most_rows = static_cast<std::size_t>((height - kAboveRows - kBelowRows) / style.text.line_height());
    const float below = draw_rows(view, corner + Point(0.0F, kAboveRows), style);
    draw_row_note(view, {corner.x, below + 16.0F}, {kListWidth, 80.0F});
    draw_menu_prompts(view, corner.x);
}

}  // namespace shadowlight::ui
