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

}  // namespace shadowlight
