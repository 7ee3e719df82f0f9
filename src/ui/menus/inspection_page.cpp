#include "ui/menus/inspection_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ui/menus/notebook.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestTitle = 44;
constexpr float kLikenessWidth = 180.0F;
constexpr float kLikenessHeight = 172.0F;

std::string prose_of(const Inspection& inspection) {
    return fmt::format("{}", fmt::join(inspection.paragraphs, "\n\n"));
}

// The title, the sketch, the facts and the summary. Returns the next baseline.
float draw_particulars(Canvas& canvas, Rect leaf, const Inspection& inspection, const Likeness& sketch) {
    const float top = draw_leaf_heading(canvas, leaf, shortened(inspection.title, kLongestTitle));
    sketch({canvas, {leaf.low.x + 76.0F, top + 58.0F}, 62.0F, kInk, 2.8F, -5.0F});
    const float spare = kLikenessHeight - 34.0F - kFactHeight * static_cast<float>(inspection.facts.size());
    draw_facts(canvas, inspection.facts, {leaf.low.x + kLikenessWidth, top + 6.0F + std::max(spare, 0.0F) / 2.0F},
               leaf.size().x - kLikenessWidth);
    TextStyle style = kLeafProse;
    style.colour = kBlueInk;
    return write_paragraph(canvas, inspection.summary, {leaf.low.x, top + kLikenessHeight}, leaf.size().x, style) +
           12.0F;
}

std::size_t lines_that_fit(float top, float bottom) {
    return static_cast<std::size_t>(std::max(0.0F, (bottom - top) / kLeafProse.line_height())) + 1;
}

void write_lines(Canvas& canvas, std::span<const std::string_view> lines, Point at) {
    for (const std::string_view line : lines) {
        write(canvas, line, at, kLeafProse);
        at.y += kLeafProse.line_height();
    }
}

class InspectionPage : public MenuPage {
public:
    InspectionPage(MenuNavigator& navigator, Inspection inspection, Likeness sketch, std::vector<MenuRow> deeds)
        : MenuPage(navigator),
          inspection_(std::move(inspection)),
          sketch_(std::move(sketch)),
          deeds_(std::move(deeds)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows = deeds_;
        if (pages_ > 1)
            rows.push_back(
                {"Page", Choice{fmt::format("{} of {}", page_ + 1, pages_), [this](int steps) { turn_page(steps); }}});
        return rows;
    }

    // With nothing to choose from, every arrow turns the page.
    bool take(Action action) override {
        const bool is_sideways = action == Action::MenuLeft || action == Action::MenuRight;
        const bool is_upright = action == Action::MenuUp || action == Action::MenuDown;
        if (pages_ == 1 || !(is_sideways || (is_upright && deeds_.empty()))) return false;
        menus.play(MenuSound::Page);
        turn_page(action == Action::MenuLeft || action == Action::MenuUp ? -1 : 1);
        return true;
    }

    void draw(const MenuView& view) const override {
        const auto [left, right] = lay_out_leaves(view.canvas);
        float y = draw_particulars(view.canvas, left, inspection_, sketch_) + 14.0F;
        for (std::size_t i = 0; i < deeds_.size(); ++i, y += kLeafMenu.text.line_height())
            draw_one_row(view, i, {left.low.x + 22.0F, y}, kLeafMenu);
        if (const MenuRow* row = view.menu.selection())
            write(view.canvas, row->note, {left.low.x, left.high.y}, kLeafProse);
        draw_description(view, right);
        draw_menu_prompts(view, left.low.x);
    }

private:
    void turn_page(int steps) { page_ = step_round(page_, steps, pages_); }

    void draw_description(const MenuView& view, Rect leaf) const {
        const std::string prose = prose_of(inspection_);
        if (prose.empty()) return;
        const float top = draw_leaf_heading(view.canvas, leaf, "Notes") + 4.0F;
        const std::vector<std::string_view> lines = wrap(view.canvas, prose, leaf.size().x, kLeafProse);
        const std::size_t on_a_page = lines_that_fit(top, leaf.high.y - 36.0F);
        pages_ = (lines.size() + on_a_page - 1) / on_a_page;
        const std::span rest = std::span(lines).subspan(std::min(page_, pages_ - 1) * on_a_page);
        write_lines(view.canvas, rest.first(std::min(rest.size(), on_a_page)), {leaf.low.x, top});
        MenuStyle turner = kLeafMenu;
        turner.text.size = 21.0F;
        if (view.menu.rows.size() > deeds_.size())
            draw_one_row(view, deeds_.size(), leaf.high - Point(196.0F, -4.0F), turner);
    }

    Inspection inspection_;
    Likeness sketch_;
    std::vector<MenuRow> deeds_;
    std::size_t page_ = 0;
    mutable std::size_t pages_ = 1;  // known once the words have been laid out
};

}  // namespace

void draw_facts(Canvas& canvas, std::span<const Fact> facts, Point at, float width) {
    constexpr TextStyle kLabel{.face = Face::Italic, .size = 20.0F, .colour = kFadedInk};
    constexpr TextStyle kValue{.size = 16.0F, .colour = kInk, .align = Align::Right};
    for (const Fact& fact : facts) {
        write(canvas, fact.label, at, kLabel);
        const float room = width - text_width(canvas, fact.label, kLabel) - 8.0F;
        TextStyle style = narrowed_to(canvas, fact.value, room, kValue);
        style.size = std::max(style.size, 12.0F);
        write(canvas, cut_to(canvas, fact.value, room, style), at + Point(width, 0.0F), style);
        at.y += kFactHeight;
    }
}

void draw_digest(Canvas& canvas, Rect leaf, const Inspection& inspection, const Likeness& sketch) {
    const float top = draw_particulars(canvas, leaf, inspection, sketch);
    const std::string prose = prose_of(inspection);
    std::vector<std::string_view> lines = wrap(canvas, prose, leaf.size().x, kLeafProse);
    if (const std::size_t most = lines_that_fit(top, leaf.high.y); lines.size() > most) {
        lines.resize(most);
        lines.back() = "...";
    }
    write_lines(canvas, lines, {leaf.low.x, top});
}

MenuPagePointer inspection_page(MenuNavigator& menus, Inspection inspection, Likeness sketch,
                                std::vector<MenuRow> deeds) {
    return std::make_shared<InspectionPage>(menus, std::move(inspection), std::move(sketch), std::move(deeds));
}

}  // namespace shadowlight
