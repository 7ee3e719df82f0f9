#include "ui/menus/notebook.hpp"

#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight {
namespace {

constexpr Point kLeafSize{520.0F, 630.0F};
constexpr float kLeafMargin = 44.0F;
constexpr float kLeafGap = 5.0F;
constexpr float kDeskMargin = 36.0F;
constexpr float kPromptsHeight = 44.0F;
constexpr float kLeafFoot = 34.0F;  // from the last baseline to the edge

}  // namespace

std::array<Rect, 2> lay_out_leaves(Canvas& canvas) {
    const bool tall = canvas.size().y > canvas.size().x;
    const Point apart = (kLeafSize + kLeafGap) * (tall ? Point(0.0F, 1.0F) : Point(1.0F, 0.0F));
    canvas.make_room(kLeafSize + apart + kDeskMargin + Point(0.0F, kPromptsHeight));
    canvas.fill(canvas.screen(), faded(kSoot, 0.72F));

    std::array<Rect, 2> leaves;
    for (int i = 0; i < 2; ++i) {
        const Rect leaf = Rect::around(
            (canvas.size() - Point(0.0F, kPromptsHeight)) / 2.0F + apart * (static_cast<float>(i) - 0.5F), kLeafSize);
        draw_sheet(canvas, leaf, shaded(kPaper, 0.94F), 2 + i);
        leaves[i] = {leaf.low + kLeafMargin, leaf.high - Point(kLeafMargin, kLeafFoot)};
    }
    return leaves;
}

float draw_leaf_heading(Canvas& canvas, Rect leaf, std::string_view heading) {
    const TextStyle style{.face = Face::Roman, .size = 33.0F, .colour = kInk};
    write(canvas, heading, leaf.low + Point(0.0F, 22.0F),
          shrunk_to_fit(canvas, heading, {leaf.size().x, 44.0F}, style));
    draw_rule(canvas, leaf.low + Point(-10.0F, 36.0F), {leaf.high.x + 10.0F, leaf.low.y + 36.0F}, 1.8F, kFadedInk);
    return leaf.low.y + 68.0F;
}

void draw_leaf_remark(Canvas& canvas, Rect leaf, std::string_view remark) {
    write(canvas, remark, {leaf.high.x, leaf.low.y + 22.0F},
          {.size = 15.0F, .colour = kFadedInk, .align = Align::Right});
}

void draw_leaf_prompt(const MenuView& view, Rect leaf, std::string_view deed) {
    const std::string control = view.pointer ? "Click" : view.situation.prompts.name_of(Action::Confirm);
    write(view.canvas, control + ": " + std::string(deed), leaf.high,
          {.face = Face::Italic, .size = 19.0F, .colour = kBlueInk, .align = Align::Right});
}

void draw_blank_leaf(Canvas& canvas, Rect leaf, void (*sketch)(const Pen&), std::string_view words) {
    sketch({canvas, leaf.centre() - Point(0.0F, 70.0F), 30.0F, kFadedInk, 1.8F});
    write_paragraph(canvas, words, leaf.centre(), leaf.size().x,
                    {.face = Face::Italic, .size = 24.0F, .colour = kFadedInk, .align = Align::Centre});
}

}  // namespace shadowlight
