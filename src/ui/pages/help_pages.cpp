// The handbook's pages, and the controls of the device in use.
#include <fmt/format.h>

#include <utility>

#include "content/words/words.hpp"
#include "ui/help/handbook.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/pages/game_pages.hpp"
#include "ui/pages/pages.hpp"

namespace shadowlight::ui {
namespace {

constexpr TextStyle kNotebookTyping{.size = 17.0F, .colour = kInk};

void draw_controls(Canvas& canvas, Rect page, const input::Prompts& prompts, const rules::Mode& mode) {
    constexpr float kTallestRow = 30.0F;
    constexpr float kLeastRowInFullType = 21.0F;
    constexpr float kControlsShare = 0.36F;
    const bool has_gamepad = prompts.device == settings::InputDevice::Gamepad;
    float y = draw_notebook_heading(canvas, page, content::tr(has_gamepad ? "help.gamepad" : "help.keyboard"));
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
    draw_text(canvas, content::tr("help.on_map"), {page.low.x, y},
              {.face = Face::Roman, .size = 22.0F, .colour = kBlueInk});
    y += row;
    draw_lines(prompts.map_help);
}

void draw_summary(Canvas& canvas, Rect page, const Chapter& summary) {
    constexpr float kIndent = 48.0F;
    float y = draw_notebook_heading(canvas, page, summary.heading);
    for (const ChapterEntry& entry : summary.entries) {
        entry.icon({canvas, {page.low.x + 14.0F, y + 1.0F}, 14.0F, kInk, 1.7F});
        y = draw_paragraph(canvas, entry.text, {page.low.x + kIndent, y}, page.size().x - kIndent, kNotebookProse) +
            19.0F;
    }
}

// The controls on one page, and the game in a few lines on the other.
void draw_help(Canvas& canvas, const std::array<Rect, 2>& pages, const input::Prompts& prompts, const rules::Mode& mode,
               const Chapter& summary) {
    draw_controls(canvas, pages[0], prompts, mode);
    draw_summary(canvas, pages[1], summary);
}

std::vector<std::string> help_text(const input::Prompts& prompts, const rules::Mode& mode, const Chapter& summary) {
    std::vector<std::string> paragraphs{content::tr("help.keys")};
    for (const input::HelpLine& line : input::adapt_to_mode(mode, prompts.first_person_help))
        paragraphs.push_back(fmt::format("  {:<14} {}", line.controls, line.meaning));
    append_chapter_text(summary, paragraphs);
    return paragraphs;
}

Handbook handbook_for(const MenuModel& menu_model, const rules::Mode& mode) {
    return handbook_of(mode, menu_model.has_window ? &menu_model.settings : nullptr);
}

class HelpPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Help; }
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> pages = lay_out_notebook(view.canvas);
        draw_help(view.canvas, pages, view.frame_state.prompts, mode(), summary_);
        draw_menu_prompts(view, pages[0].low.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& frame_state) const override {
        return {content::tr("help.title"), help_text(frame_state.prompts, mode(), summary_)};
    }

private:
    // In a game the help is for that game, whatever has been picked for the next.
    const rules::Mode& mode() const {
        const MenuModel& menu_model = menus.model();
        return menus.root() == Screen::Title ? menu_model.option_of(menu_model.next).rules : menu_model.game.mode;
    }

    Chapter summary_ = handbook_for(menus.model(), mode()).summary;
};

void draw_chapter(Canvas& canvas, Rect page, const Chapter& chapter) {
    constexpr float kIndent = 116.0F;
    constexpr float kTallestEntry = 116.0F;
    constexpr float kRoomForEntries = 4.0F * kTallestEntry;
    const float height = std::min(kTallestEntry, kRoomForEntries / static_cast<float>(chapter.entries.size()));
    const float scale = height / kTallestEntry;
    float y = draw_notebook_heading(canvas, page, chapter.heading) + 8.0F;
    for (const ChapterEntry& entry : chapter.entries) {
        entry.icon({canvas, {page.low.x + 44.0F, y + 22.0F * scale}, 38.0F * scale, kInk, 2.3F});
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
            handbook_ = handbook_for(menus.model(), *mode_);
            spread_ = 0;
        }
        const std::string place = content::tr("help.page_number", {{"page", spread_ + 1}, {"pages", spreads()}});
        return {{content::tr("help.page"),
                 Choice{place, [this](int steps) { spread_ = step_wrapping(spread_, steps, spreads()); }}},
                mode_row(menus.model(), menus.model().next)};
    }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> pages = lay_out_notebook(view.canvas);
        if (spread_ + 1 == spreads())
            draw_help(view.canvas, pages, view.frame_state.prompts, *mode_, handbook_.summary);
        for (std::size_t page = 0; page < pages.size() && 2 * spread_ + page < handbook_.chapters.size(); ++page)
            draw_chapter(view.canvas, pages[page], handbook_.chapters[2 * spread_ + page]);
        MenuStyle turner = kNotebookMenu;
        turner.text.size = 21.0F;
        draw_one_row(view, 0, pages[1].high - Point(196.0F, -4.0F), turner);
        draw_one_row(view, 1, {pages[0].low.x + 14.0F, pages[0].high.y + 4.0F}, turner);
        draw_menu_prompts(view, pages[0].low.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& frame_state) const override {
        PageText words{content::tr("help.instructions")};
        if (spread_ + 1 == spreads()) words.below = help_text(frame_state.prompts, *mode_, handbook_.summary);
        for (std::size_t page = 2 * spread_; page < std::min(2 * spread_ + 2, handbook_.chapters.size()); ++page)
            append_chapter_text(handbook_.chapters[page], words.below);
        return words;
    }

private:
    // The last is the help.
    std::size_t spreads() const { return (handbook_.chapters.size() + 1) / 2 + 1; }

    const rules::Mode* mode_ = nullptr;
    Handbook handbook_;
    std::size_t spread_ = 0;
};

}  // namespace

MenuPagePointer help_page(MenuNavigator& menus) { return std::make_shared<HelpPage>(menus); }

MenuPagePointer instructions_page(MenuNavigator& menus) { return std::make_shared<InstructionsPage>(menus); }

}  // namespace shadowlight::ui
