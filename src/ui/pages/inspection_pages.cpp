#include "ui/pages/inspection_pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/words/words.hpp"
#include "settings/bindings.hpp"
#include "ui/icons.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/pages/pages.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::size_t kLongestTitle = 44;
constexpr float kSketchWidth = 180.0F;
constexpr float kSketchHeight = 172.0F;

std::string prose_of(const Inspection& inspection) {
    return fmt::format("{}", fmt::join(inspection.paragraphs, "\n\n"));
}

// The title, the sketch, the facts and the summary. Returns the next baseline.
float draw_inspection_header(Canvas& canvas, Rect page, const Inspection& inspection, const ItemSketch& sketch) {
    const float top = draw_notebook_heading(canvas, page, shortened(inspection.title, kLongestTitle));
    sketch({canvas, {page.low.x + 76.0F, top + 58.0F}, 62.0F, kInk, 2.8F, -5.0F});
    const float spare = kSketchHeight - 34.0F - kFactHeight * static_cast<float>(inspection.facts.size());
    draw_facts(canvas, inspection.facts, {page.low.x + kSketchWidth, top + 6.0F + std::max(spare, 0.0F) / 2.0F},
               page.size().x - kSketchWidth);
    TextStyle style = kNotebookProse;
    style.colour = kBlueInk;
    return draw_paragraph(canvas, inspection.summary, {page.low.x, top + kSketchHeight}, page.size().x, style) + 12.0F;
}

std::size_t lines_that_fit(float top, float bottom) {
    return static_cast<std::size_t>(std::max(0.0F, (bottom - top) / kNotebookProse.line_height())) + 1;
}

void draw_prose_lines(Canvas& canvas, std::span<const std::string_view> lines, Point at) {
    for (const std::string_view line : lines) {
        draw_text(canvas, line, at, kNotebookProse);
        at.y += kNotebookProse.line_height();
    }
}

class InspectionPage : public MenuPage {
public:
    InspectionPage(MenuNavigator& navigator, Inspection inspection, ItemSketch sketch, std::vector<MenuRow> actions)
        : MenuPage(navigator),
          inspection_(std::move(inspection)),
          sketch_(std::move(sketch)),
          actions_(std::move(actions)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows = actions_;
        if (pages_ > 1)
            rows.push_back({content::tr("inspection.page"),
                            Choice{content::tr("inspection.page.of", {{"page", page_ + 1}, {"pages", pages_}}),
                                   [this](int steps) { turn_page(steps); }}});
        return rows;
    }

    // With nothing to choose from, every arrow turns the page.
    bool handle(settings::Action action) override {
        const bool is_sideways = action == settings::Action::MenuLeft || action == settings::Action::MenuRight;
        const bool is_upright = action == settings::Action::MenuUp || action == settings::Action::MenuDown;
        if (pages_ == 1 || !(is_sideways || (is_upright && actions_.empty()))) return false;
        menus.play(audio::MenuSound::Page);
        turn_page(action == settings::Action::MenuLeft || action == settings::Action::MenuUp ? -1 : 1);
        return true;
    }

    void draw(const MenuView& view) const override {
        const auto [left, right] = lay_out_notebook(view.canvas);
        float y = draw_inspection_header(view.canvas, left, inspection_, sketch_) + 14.0F;
        for (std::size_t i = 0; i < actions_.size(); ++i, y += kNotebookMenu.text.line_height())
            draw_one_row(view, i, {left.low.x + 22.0F, y}, kNotebookMenu);
        if (const MenuRow* row = view.menu.selection())
            draw_text(view.canvas, row->note, {left.low.x, left.high.y}, kNotebookProse);
        draw_description(view, right);
        draw_menu_prompts(view, left.low.x);
    }

private:
    void turn_page(int steps) { page_ = step_wrapping(page_, steps, pages_); }

    void draw_description(const MenuView& view, Rect page) const {
        const std::string prose = prose_of(inspection_);
        if (prose.empty()) return;
        const float top = draw_notebook_heading(view.canvas, page, content::tr("inspection.notes")) + 4.0F;
        const std::vector<std::string_view> lines = wrap_text(view.canvas, prose, page.size().x, kNotebookProse);
        const std::size_t per_page = lines_that_fit(top, page.high.y - 36.0F);
        pages_ = (lines.size() + per_page - 1) / per_page;
        const std::span rest = std::span(lines).subspan(std::min(page_, pages_ - 1) * per_page);
        draw_prose_lines(view.canvas, rest.first(std::min(rest.size(), per_page)), {page.low.x, top});
        MenuStyle turner = kNotebookMenu;
        turner.text.size = 21.0F;
        if (view.menu.rows.size() > actions_.size())
            draw_one_row(view, actions_.size(), page.high - Point(196.0F, -4.0F), turner);
    }

    Inspection inspection_;
    ItemSketch sketch_;
    std::vector<MenuRow> actions_;
    std::size_t page_ = 0;
    mutable std::size_t pages_ = 1;  // known once the words have been laid out
};

constexpr std::size_t kMostCreaturesShown = 12;

ItemSketch sketch_of_sighting(const GameSnapshot& game, const Sighting& sighting) {
    return creature_icon(game.mode.creatures[sighting.kind]);
}

MenuPagePointer sighting_page(MenuNavigator& menus, const Sighting& sighting) {
    return inspection_page(menus, sighting.inspection, sketch_of_sighting(menus.model().game, sighting));
}

class CreaturesPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Creatures; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Sighting& sighting : menus.model().game.sightings)
            rows.push_back(menus.link(shortened(sighting.inspection.title, 24),
                                      [sighting](MenuNavigator& on) { return sighting_page(on, sighting); }));
        return rows;
    }

    // The key that opened it closes it, unless the menus have a use for that key.
    bool intercept(const input::InputEvent& event) override {
        const auto* pressed = std::get_if<input::Pressed>(&event);
        const settings::ControlSettings& controls = menus.model().settings.controls;
        if (pressed == nullptr ||
            settings::bound_action(controls, settings::InputContext::Menu, input::chord_of(*pressed), pressed->typed) ||
            settings::bound_action(controls, settings::InputContext::FirstPerson, input::chord_of(*pressed),
                                   pressed->typed) != settings::Action::ListCreatures)
            return false;
        menus.go_back();
        return true;
    }

    void draw(const MenuView& view) const override {
        const GameSnapshot& game = menus.model().game;
        const auto [left, right] = lay_out_notebook(view.canvas);
        const float top = draw_notebook_heading(view.canvas, left, content::tr("inspection.in_sight")) + 8.0F;
        draw_menu_prompts(view, left.low.x, {});
        if (game.sightings.empty())
            return draw_blank_page(view.canvas, right, icon("noise"), content::tr("inspection.none_in_sight"));

        MenuStyle style = kNotebookMenu;
        style.text.size = 23.0F;
        style.text.leading = 1.75F;
        style.width = left.size().x - 38.0F;
        style.most_rows = kMostCreaturesShown;
        draw_rows(view, {left.low.x + 22.0F, top}, style);
        for (std::size_t line = 0; line < std::min(kMostCreaturesShown, game.sightings.size()); ++line)
            draw_text(view.canvas, game.sightings[view.menu.first_shown + line].position_text,
                      {left.high.x, top + style.text.line_height() * static_cast<float>(line)},
                      {.size = 14.0F, .colour = kInk, .align = Align::Right});

        const Sighting& selected = game.sightings[view.menu.selected];
        draw_inspection_summary(view.canvas, {right.low, right.high - Point(0.0F, 30.0F)}, selected.inspection,
                                sketch_of_sighting(game, selected));
        draw_notebook_prompt(view, right, content::tr("inventory.do.inspect"));
    }
};

}  // namespace

void draw_facts(Canvas& canvas, std::span<const Fact> facts, Point at, float width) {
    constexpr TextStyle kLabel{.face = Face::Italic, .size = 20.0F, .colour = kFadedInk};
    constexpr TextStyle kValue{.size = 16.0F, .colour = kInk, .align = Align::Right};
    for (const Fact& fact : facts) {
        draw_text(canvas, fact.label, at, kLabel);
        const float room = width - text_width(canvas, fact.label, kLabel) - 8.0F;
        TextStyle style = fit_to_width(canvas, fact.value, room, kValue);
        style.size = std::max(style.size, 12.0F);
        draw_text(canvas, truncate_to_width(canvas, fact.value, room, style), at + Point(width, 0.0F), style);
        at.y += kFactHeight;
    }
}

void draw_inspection_summary(Canvas& canvas, Rect page, const Inspection& inspection, const ItemSketch& sketch) {
    const float top = draw_inspection_header(canvas, page, inspection, sketch);
    const std::string prose = prose_of(inspection);
    std::vector<std::string_view> lines = wrap_text(canvas, prose, page.size().x, kNotebookProse);
    if (const std::size_t most = lines_that_fit(top, page.high.y); lines.size() > most) {
        lines.resize(most);
        lines.back() = "...";
    }
    draw_prose_lines(canvas, lines, {page.low.x, top});
}

MenuPagePointer inspection_page(MenuNavigator& menus, Inspection inspection, ItemSketch sketch,
                                std::vector<MenuRow> actions) {
    return std::make_shared<InspectionPage>(menus, std::move(inspection), std::move(sketch), std::move(actions));
}

// The creatures in sight, nearest first, with the selected one drawn and explained on the facing page.

MenuPagePointer creatures_page(MenuNavigator& menus) { return std::make_shared<CreaturesPage>(menus); }

MenuPagePointer creature_page(MenuNavigator& menus) {
    const std::vector<Sighting>& sightings = menus.model().game.sightings;
    return sightings.size() == 1 ? sighting_page(menus, sightings.front()) : creatures_page(menus);
}

}  // namespace shadowlight::ui
