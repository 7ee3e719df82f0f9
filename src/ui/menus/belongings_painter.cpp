#include "ui/menus/belongings_painter.hpp"

#include <fmt/format.h>

#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/menus/inspection_page.hpp"
#include "ui/menus/notebook.hpp"

namespace shadowlight {
namespace {

constexpr float kTallestBelonging = 40.0F;
constexpr std::size_t kMostBelongingsShown = kWornSlots;
constexpr float kAmountShare = 0.4F;  // of the page's width

bool opens_heading(const std::vector<Belonging>& list, std::size_t index) {
    return !list[index].heading.empty() && (index == 0 || list[index].heading != list[index - 1].heading);
}

// Leftward from `end`: the sketch of each part, and how many are held of those needed.
void draw_parts_in_brief(Canvas& canvas, std::span<const PartWanted> parts, Point end, float scale) {
    const float pitch = std::min(84.0F, 190.0F / static_cast<float>(parts.size()));
    end.x -= pitch * static_cast<float>(parts.size());
    for (const PartWanted& part : parts) {
        const Colour ink = part.held >= part.needed ? kInk : kRedInk;
        end.x += pitch;
        const std::string count = fmt::format("{}/{}", part.held, part.needed);
        const TextStyle figures{.size = 17.0F * scale, .colour = ink, .align = Align::Right};
        const Point icon = end - Point(text_width(canvas, count, figures) + 15.0F, 6.0F * scale);
        sketch_gear({canvas, icon, 10.0F * scale, ink, 1.4F}, *part.gear);
        write(canvas, count, end, figures);
    }
}

// A line for each part, from the baseline at the top of `room`.
void draw_parts_in_full(Canvas& canvas, std::span<const PartWanted> parts, Rect room) {
    const float height = std::min(46.0F, room.size().y / static_cast<float>(parts.size()));
    float y = room.low.y;
    for (const PartWanted& part : parts) {
        const int lacking = part.needed - part.held;
        const Colour ink = lacking > 0 ? kRedInk : kInk;
        sketch_gear({canvas, {room.low.x + 18.0F, y - 8.0F}, 0.33F * height, ink, 1.7F}, *part.gear);
        write(canvas, fmt::format("{} ×{}", capitalised(shortened(part.gear->name, 16)), part.needed),
              {room.low.x + 52.0F, y}, {.face = Face::Italic, .size = 25.0F, .colour = ink});
        write(canvas, lacking > 0 ? fmt::format("you need {} more", lacking) : fmt::format("you have {}", part.held),
              {room.high.x, y}, {.size = 16.0F, .colour = ink, .align = Align::Right});
        y += height;
    }
}

void draw_belonging_line(const MenuView& view, std::size_t index, const Belonging& belonging, Rect line) {
    Canvas& canvas = view.canvas;
    const float y = line.low.y;
    const float scale = std::min(1.0F, 1.25F * line.size().y / kTallestBelonging);
    const Colour ink = belonging.is_in_hand ? kInk : faded(kFadedInk, 0.7F);
    belonging.sketch({canvas, {line.low.x + 18.0F, y - 7.0F * scale}, 14.0F * scale, ink, 1.7F});
    MenuStyle style = kLeafMenu;
    style.text.size *= scale;
    style.text.colour = ink;
    style.width = line.size().x - 70.0F;

    TextStyle figures{.size = (belonging.inspection ? 14.0F : 17.0F) * scale, .colour = ink, .align = Align::Right};
    const std::string amount = cut_to(canvas, belonging.amount, kAmountShare * line.size().x, figures);
    if (belonging.inspection) {
        style.text.size *= 0.9F;
        const float room = style.width - text_width(canvas, amount, figures) - 12.0F;
        view.menu.rows[index].label = cut_to(canvas, belonging.name, std::min(room, style.width - 30.0F), style.text);
    }
    style.text.leading = line.size().y / style.text.size;
    draw_one_row(view, index, {line.low.x + 66.0F, y}, style);
    if (belonging.craft) return draw_parts_in_brief(canvas, belonging.parts, {line.high.x, y}, scale);
    write(canvas, amount, {line.high.x, y}, figures);
}

}  // namespace

void draw_belongings(const MenuView& view, Rect room, const std::vector<Belonging>& list, int numbered) {
    if (list.empty()) return;
    const std::size_t shown = list.front().heading.empty() ? std::min(list.size(), kMostBelongingsShown) : list.size();
    std::size_t lines = shown;
    for (std::size_t i = 0; i < list.size(); ++i) lines += opens_heading(list, i) ? 1 : 0;
    const float height =
        std::min(kTallestBelonging, room.size().y / static_cast<float>(std::max<std::size_t>(lines, 2) - 1));
    const float scale = std::min(1.0F, 1.25F * height / kTallestBelonging);
    scroll_to_selection(view, shown, {{room.high.x + 8.0F, room.low.y - 18.0F}, room.high + Point(30.0F, 4.0F)}, kInk);

    float y = room.low.y;
    for (std::size_t i = view.menu.first_shown; i < view.menu.first_shown + shown; ++i, y += height) {
        if (opens_heading(list, i)) {
            write(view.canvas, list[i].heading, {room.low.x, y + 4.0F},
                  {.face = Face::Roman, .size = 22.0F * scale, .colour = kBlueInk});
            y += height;
        }
        if (static_cast<int>(i) < numbered)
            write(view.canvas, std::to_string(i), {room.low.x - 16.0F, y - 2.0F}, {.size = 14.0F, .colour = kFadedInk});
        draw_belonging_line(view, i, list[i], {{room.low.x, y}, {room.high.x, y + height}});
    }
}

void draw_belonging(const MenuView& view, Rect leaf, const Belonging& belonging) {
    if (belonging.inspection)
        return draw_digest(view.canvas, {leaf.low, leaf.high - Point(0.0F, 30.0F)}, *belonging.inspection,
                           belonging.sketch);
    const float top = draw_leaf_heading(view.canvas, leaf, belonging.name);
    if (belonging.craft)
        draw_leaf_remark(view.canvas, leaf, "you have " + belonging.amount);
    else if (!belonging.is_in_hand)
        draw_leaf_remark(view.canvas, leaf, "you have none");
    belonging.sketch({view.canvas, {leaf.centre().x, top + 84.0F}, 76.0F, kInk, 3.0F, -5.0F});
    TextStyle prose = kLeafProse;
    prose.size = 24.0F;
    write_paragraph(view.canvas, belonging.words, {leaf.low.x, top + 226.0F}, leaf.size().x, prose);
    if (belonging.craft)
        draw_parts_in_full(view.canvas, belonging.parts, {{leaf.low.x, top + 330.0F}, leaf.high - Point(0.0F, 20.0F)});
    if (!belonging.promise.empty()) draw_leaf_prompt(view, leaf, belonging.promise);
}

float draw_totals(Canvas& canvas, Rect leaf, std::span<const Fact> totals) {
    constexpr float kGutter = 24.0F;
    const std::size_t rows = (totals.size() + 1) / 2;
    const float first = leaf.high.y - kFactHeight * static_cast<float>(rows - 1);
    const float width = (leaf.size().x - kGutter) / 2.0F;
    draw_rule(canvas, {leaf.low.x - 10.0F, first - 24.0F}, {leaf.high.x + 10.0F, first - 24.0F}, 1.4F, kFadedInk);
    draw_facts(canvas, totals.first(rows), {leaf.low.x, first}, width);
    draw_facts(canvas, totals.subspan(rows), {leaf.high.x - width, first}, width);
    return first - 24.0F;
}

}  // namespace shadowlight
