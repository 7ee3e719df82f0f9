#include "ui/menus/notebook.hpp"

#include "content/words/words.hpp"
#include "ui/draw/icon.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {
namespace {

constexpr Point kNotebookPageSize{520.0F, 630.0F};
constexpr float kNotebookMargin = 44.0F;
constexpr float kNotebookGap = 5.0F;
constexpr float kDeskMargin = 36.0F;
constexpr float kPromptsHeight = 44.0F;
constexpr float kNotebookFoot = 34.0F;  // from the last baseline to the edge

}  // namespace

std::array<Rect, 2> lay_out_notebook(Canvas& canvas) {
    const bool tall = canvas.size().y > canvas.size().x;
    const Point apart = (kNotebookPageSize + kNotebookGap) * (tall ? Point(0.0F, 1.0F) : Point(1.0F, 0.0F));
    canvas.require_size(kNotebookPageSize + apart + kDeskMargin + Point(0.0F, kPromptsHeight));
    canvas.fill(canvas.screen(), faded(kSoot, 0.72F));

    std::array<Rect, 2> pages;
    for (int i = 0; i < 2; ++i) {
        const Rect page =
            Rect::around((canvas.size() - Point(0.0F, kPromptsHeight)) / 2.0F + apart * (static_cast<float>(i) - 0.5F),
                         kNotebookPageSize);
        draw_paper_sheet(canvas, page, shaded(kPaper, 0.94F), 2 + i);
        pages[i] = {page.low + kNotebookMargin, page.high - Point(kNotebookMargin, kNotebookFoot)};
    }
    return pages;
}

float draw_notebook_heading(Canvas& canvas, Rect page, std::string_view heading) {
    const TextStyle style{.face = Face::Roman, .size = 33.0F, .colour = kInk};
    draw_text(canvas, heading, page.low + Point(0.0F, 22.0F),
              fit_to_box(canvas, heading, {page.size().x, 44.0F}, style));
    draw_rule(canvas, page.low + Point(-10.0F, 36.0F), {page.high.x + 10.0F, page.low.y + 36.0F}, 1.8F, kFadedInk);
    return page.low.y + 68.0F;
}

void draw_notebook_remark(Canvas& canvas, Rect page, std::string_view remark) {
    draw_text(canvas, remark, {page.high.x, page.low.y + 22.0F},
              {.size = 15.0F, .colour = kFadedInk, .align = Align::Right});
}

void draw_notebook_prompt(const MenuView& view, Rect page, std::string_view action_text) {
    const std::string control =
        view.pointer ? content::tr("control.click") : view.frame_state.prompts.name_of(settings::Action::Confirm);
    draw_text(view.canvas, content::tr("menu.prompt", {{"control", control}, {"action", action_text}}), page.high,
              {.face = Face::Italic, .size = 19.0F, .colour = kBlueInk, .align = Align::Right});
}

void draw_blank_page(Canvas& canvas, Rect page, const Icon& sketch, std::string_view words) {
    sketch({canvas, page.centre() - Point(0.0F, 70.0F), 30.0F, kFadedInk, 1.8F});
    draw_paragraph(canvas, words, page.centre(), page.size().x,
                   {.face = Face::Italic, .size = 24.0F, .colour = kFadedInk, .align = Align::Centre});
}

}  // namespace shadowlight::ui
