// The controls of the device in use, and the game in a few lines.
#include <fmt/format.h>

#include <utility>

#include "ui/menus/notebook.hpp"
#include "ui/pages/game_pages.hpp"
#include "ui/pages/pages.hpp"
#include "ui/text/handbook.hpp"

namespace shadowlight::ui {
namespace {

constexpr TextStyle kNotebookTyping{.size = 17.0F, .colour = kInk};

void draw_controls(Canvas& canvas, Rect page, const input::Prompts& prompts, const rules::Mode& mode) {
    constexpr float kTallestRow = 30.0F;
    constexpr float kLeastRowInFullType = 21.0F;
    constexpr float kControlsShare = 0.36F;
    float y = draw_notebook_heading(
        canvas, page, prompts.device == settings::InputDevice::Gamepad ? "Gamepad" : "Keyboard and mouse");
    const std::vector<input::HelpLine> controls = input::adapt_to_mode(mode, prompts.first_person_help);
    const auto rows = static_cast<float>(controls.size() + prompts.map_help.size()) + 1.5F;
    const float row = std::min(kTallestRow, (page.high.y - 20.0F - y) / rows);
    const float divide = page.size().x * kControlsShare;

    const auto draw_cell = [&](const std::string& text, float left, float width, TextStyle style) {
        style.size = std::min(style.size, style.size * width / std::max(text_width(canvas, text, style), 1.0F));
        style.size *= std::min(1.0F, row / kLeastRowInFullType);
        draw_text(canvas, text, {page.low.x + left, y}, style);
    };
    const auto draw_lines = [&](const std::vector<input::HelpLine>& lines) {
        for (const input::HelpLine& line : lines) {
            draw_cell(line.controls, 0.0F, divide - 14.0F, kNotebookTyping);
            for (float x = divide - 14.0F; x > text_width(canvas, line.controls, kNotebookTyping) + 10.0F; x -= 9.0F)
                canvas.disc({page.low.x + x, y - 1.0F}, 0.8F, faded(kFadedInk, 0.7F));
            draw_cell(line.meaning, divide, page.size().x - divide + 10.0F, kNotebookProse);
            y += row;
        }
    };
    draw_lines(controls);
    if (prompts.map_help.empty()) return;
    y += row * 0.4F;
    draw_text(canvas, "On the map", {page.low.x, y}, {.face = Face::Roman, .size = 22.0F, .colour = kBlueInk});
    y += row;
    draw_lines(prompts.map_help);
}

void draw_advice(Canvas& canvas, Rect page, const Chapter& advice) {
    constexpr float kIndent = 48.0F;
    float y = draw_notebook_heading(canvas, page, advice.heading);
    for (const ChapterEntry& entry : advice.entries) {
        entry.sketch({canvas, {page.low.x + 14.0F, y + 1.0F}, 14.0F, kInk, 1.7F});
        y = draw_paragraph(canvas, entry.text, {page.low.x + kIndent, y}, page.size().x - kIndent, kNotebookProse) +
            19.0F;
    }
}

class HelpPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Help; }
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> pages = lay_out_notebook(view.canvas);
        draw_help(view.canvas, pages, view.frame_state.prompts, mode_in(view.frame_state));
        draw_menu_prompts(view, pages[0].low.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& frame_state) const override {
        return {"Help", help_text(frame_state.prompts, mode_in(frame_state))};
    }

private:
    // In a game the help is for that game, whatever has been picked for the next.
    const rules::Mode& mode_in(const FrameState& frame_state) const {
        const MenuModel& menu_model = menus.model();
        return menus.root() == Screen::Title ? menu_model.option_of(menu_model.next).rules : frame_state.world.mode;
    }
};

void draw_chapter(Canvas& canvas, Rect page, const Chapter& chapter) {
    constexpr float kIndent = 116.0F;
    constexpr float kTallestEntry = 116.0F;
    constexpr float kRoomForEntries = 4.0F * kTallestEntry;
    const float height = std::min(kTallestEntry, kRoomForEntries / static_cast<float>(chapter.entries.size()));
    const float scale = height / kTallestEntry;
    float y = draw_notebook_heading(canvas, page, chapter.heading) + 8.0F;
    for (const ChapterEntry& entry : chapter.entries) {
        entry.sketch({canvas, {page.low.x + 44.0F, y + 22.0F * scale}, 38.0F * scale, kInk, 2.3F});
        draw_text(canvas, entry.caption, {page.low.x + kIndent, y},
                  {.face = Face::Roman, .size = 25.0F, .colour = kBlueInk});
        draw_paragraph(canvas, entry.text, {page.low.x + kIndent, y + 27.0F}, page.size().x - kIndent, kNotebookProse);
        y += height;
    }
}

// It is of the mode chosen for the next game, and chooses that too.
class InstructionsPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        const rules::Mode* chosen = &menus.model().option_of(menus.model().next).rules;
        if (std::exchange(mode_, chosen) != chosen) {
            chapters_ = chapters_on(*mode_);
            spread_ = 0;
        }
        return {{"Page", Choice{fmt::format("{} of {}", spread_ + 1, spreads()),
                                [this](int steps) { spread_ = step_wrapping(spread_, steps, spreads()); }}},
                mode_row(menus.model(), menus.model().next)};
    }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> pages = lay_out_notebook(view.canvas);
        if (spread_ + 1 == spreads()) draw_help(view.canvas, pages, view.frame_state.prompts, *mode_);
        for (std::size_t page = 0; page < pages.size() && 2 * spread_ + page < chapters_.size(); ++page)
            draw_chapter(view.canvas, pages[page], chapters_[2 * spread_ + page]);
        MenuStyle turner = kNotebookMenu;
        turner.text.size = 21.0F;
        draw_one_row(view, 0, pages[1].high - Point(196.0F, -4.0F), turner);
        draw_one_row(view, 1, {pages[0].low.x + 14.0F, pages[0].high.y + 4.0F}, turner);
        draw_menu_prompts(view, pages[0].low.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& frame_state) const override {
        PageText words{"Instructions"};
        if (spread_ + 1 == spreads()) words.below = help_text(frame_state.prompts, *mode_);
        for (std::size_t page = 2 * spread_; page < std::min(2 * spread_ + 2, chapters_.size()); ++page)
            append_chapter_text(chapters_[page], words.below);
        return words;
    }

private:
    // The last is the help.
    std::size_t spreads() const { return (chapters_.size() + 1) / 2 + 1; }

    const rules::Mode* mode_ = nullptr;
    std::vector<Chapter> chapters_;
    std::size_t spread_ = 0;
};

}  // namespace

void draw_help(Canvas& canvas, const std::array<Rect, 2>& pages, const input::Prompts& prompts,
               const rules::Mode& mode) {
    draw_controls(canvas, pages[0], prompts, mode);
    draw_advice(canvas, pages[1], advice_on(mode));
}

MenuPagePointer help_page(MenuNavigator& menus) { return std::make_shared<HelpPage>(menus); }

// The notebook's first pages: the goal, the light, sanity, the creatures, and then the controls.

MenuPagePointer instructions_page(MenuNavigator& menus) { return std::make_shared<InstructionsPage>(menus); }

}  // namespace shadowlight::ui
