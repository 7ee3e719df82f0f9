#include "ui/menus/belongings_painter.hpp"

#include "ui/menus/inspection_page.hpp"
#include "ui/menus/notebook.hpp"

namespace shadowlight {
namespace {

constexpr float kTallestBelonging = 40.0F;
constexpr std::size_t kMostBelongingsShown = kWornSlots;
constexpr float kAmountShare = 0.4F;  // of the leaf's width

bool opens_heading(const std::vector<Belonging>& list, std::size_t index) {
    return !list[index].heading.empty() && (index == 0 || list[index].heading != list[index - 1].heading);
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
    if (!belonging.is_in_hand) draw_leaf_remark(view.canvas, leaf, "you have none");
    belonging.sketch({view.canvas, {leaf.centre().x, top + 84.0F}, 76.0F, kInk, 3.0F, -5.0F});
    TextStyle prose = kLeafProse;
    prose.size = 24.0F;
    write_paragraph(view.canvas, belonging.words, {leaf.low.x, top + 226.0F}, leaf.size().x, prose);
    if (belonging.promotion) draw_leaf_prompt(view, leaf, "use this first");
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
