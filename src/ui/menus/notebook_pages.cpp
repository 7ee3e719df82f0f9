// The screens that are leaves of the player's notebook: the help and the journal.
#include <fmt/core.h>

#include "ui/draw/creature_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr TextStyle kLeafTyping{.size = 17.0F, .colour = kInk};

bool is_classic(std::string_view difficulty) { return difficulty == "classic"; }

void draw_controls(Canvas& canvas, Rect leaf, const Prompts& prompts, std::string_view difficulty) {
    constexpr float kTallestRow = 30.0F;
    constexpr float kControlsShare = 0.36F;
    float y =
        draw_leaf_heading(canvas, leaf, prompts.device == InputDevice::Gamepad ? "Gamepad" : "Keyboard and mouse");
    std::vector<HelpLine> controls = prompts.first_person_help;
    if (is_classic(difficulty))
        std::erase_if(controls, [&](const HelpLine& line) { return line.controls == prompts.name_of(Action::Crank); });
    const auto rows = static_cast<float>(controls.size() + prompts.map_help.size()) + 1.5F;
    const float row = std::min(kTallestRow, (leaf.high.y - 20.0F - y) / rows);
    const float divide = leaf.size().x * kControlsShare;

    const auto draw_cell = [&](const std::string& text, float left, float width, TextStyle style) {
        style.size = std::min(style.size, style.size * width / std::max(text_width(canvas, text, style), 1.0F));
        write(canvas, text, {leaf.low.x + left, y}, style);
    };
    const auto draw_lines = [&](const std::vector<HelpLine>& lines) {
        for (const HelpLine& line : lines) {
            draw_cell(line.controls, 0.0F, divide - 14.0F, kLeafTyping);
            for (float x = divide - 14.0F; x > text_width(canvas, line.controls, kLeafTyping) + 10.0F; x -= 9.0F)
                canvas.disc({leaf.low.x + x, y - 1.0F}, 0.8F, faded(kFadedInk, 0.7F));
            draw_cell(line.meaning, divide, leaf.size().x - divide + 10.0F, kLeafProse);
            y += row;
        }
    };
    draw_lines(controls);
    if (prompts.map_help.empty()) return;
    y += row * 0.4F;
    write(canvas, "On the map", {leaf.low.x, y}, {.face = Face::Roman, .size = 22.0F, .colour = kBlueInk});
    y += row;
    draw_lines(prompts.map_help);
}

struct Advice {
    void (*sketch)(const Pen&);
    std::string_view words;
};

std::vector<Advice> advice_for(std::string_view difficulty) {
    const bool classic = is_classic(difficulty);
    return {
        {sketch_ladder, classic ? "Find the ladder on each level, and climb to daylight. Nothing moves until you do."
                                : "Find each ladder: a draught leads to it. Nothing moves until you do."},
        {[](const Pen& pen) { sketch_eye(pen, 0.3F); },
         "Sanity is all the health you have. The dark eats it, and what lives there eats faster."},
        {[](const Pen& pen) { sketch_flashlight(pen, Light::High); },
         classic ? "High beam slowly heals you, but drains the battery twice as fast as low."
                 : "High beam burns shadows and slowly heals you. Low beam holds them, and lasts. Off hides you."},
        {[](const Pen& pen) { sketch_shadow(pen, kPaper); },
         classic ? "Shadows pass through rock. Either beam throws one off; a second hit kills it."
                 : "Shadows pass through rock. Listen for them. When one rears up, turn the beam on it."},
        {sketch_battery,
         classic ? "Spare batteries go in by themselves."
                 : "Spare batteries go in by themselves. With none left, crank: it costs sanity, and is heard."},
        {sketch_key, "A key opens one gate. The way out needs none."},
        {sketch_relic_mark, "Relics steady your mind, and each has a tape. What you find changes how it ends."},
    };
}

void draw_advice(Canvas& canvas, Rect leaf, std::string_view difficulty) {
    constexpr float kIndent = 48.0F;
    float y = draw_leaf_heading(canvas, leaf, "To get out alive");
    for (const Advice& advice : advice_for(difficulty)) {
        advice.sketch({canvas, {leaf.low.x + 14.0F, y + 1.0F}, 14.0F, kInk, 1.7F});
        y = write_paragraph(canvas, advice.words, {leaf.low.x + kIndent, y}, leaf.size().x - kIndent, kLeafProse) +
            19.0F;
    }
}

void draw_tape(Canvas& canvas, Rect leaf, Relic relic, const Story& story) {
    const auto& tape = story.relics[static_cast<std::size_t>(relic)];
    const float top = draw_leaf_heading(canvas, leaf, capitalised(tape.name));
    sketch_relic({canvas, {leaf.centre().x, top + 72.0F}, 82.0F, kInk, 2.3F, -5.0F}, relic);

    std::string words;
    for (const std::string& line : tape.lines) words += line + "\n";
    const Point at{leaf.low.x, top + 200.0F};
    const Point room = leaf.high - at - Point(0.0F, 14.0F);
    write_paragraph(canvas, words, at, room.x,
                    shrunk_to_fit(canvas, words, room, {.size = 18.0F, .colour = kInk, .leading = 1.5F}));
}

class HelpPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Help; }
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        // In a game the help is for that game, whatever has been picked for the next.
        const std::string& difficulty =
            menus.root() == Screen::Play ? view.situation.world.mode.difficulty : menus.lobby().next.difficulty;
        const std::array<Rect, 2> leaves = lay_out_leaves(view.canvas);
        draw_help(view.canvas, leaves, view.situation.prompts, difficulty);
        draw_menu_prompts(view, leaves[0].low.x);
    }
};

class JournalPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Journal; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> tapes;
        for (const Relic relic : menus.lobby().relics)
            tapes.push_back({capitalised(menus.lobby().story.relics[static_cast<std::size_t>(relic)].name),
                             Button{[this, relic] { menus.request(ReplayTape{relic}); }}});
        return tapes;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        const std::vector<Relic>& found = menus.lobby().relics;
        const std::array<Rect, 2> leaves = lay_out_leaves(canvas);
        const float top = draw_leaf_heading(canvas, leaves[0], "Journal");
        write(canvas, fmt::format("{} of {} relics", found.size(), kRelicCount),
              {leaves[0].high.x, leaves[0].low.y + 22.0F}, {.size = 15.0F, .colour = kFadedInk, .align = Align::Right});
        draw_rows(view, {leaves[0].low.x + 22.0F, top + 12.0F}, kLeafMenu);
        draw_menu_prompts(view, leaves[0].low.x);

        if (!found.empty()) {
            draw_tape(canvas, leaves[1], found[view.menu.selected], menus.lobby().story);
            write(canvas,
                  fmt::format("{}: play the tape",
                              view.pointer ? "Click" : view.situation.prompts.name_of(Action::Confirm)),
                  leaves[1].high, {.face = Face::Italic, .size = 19.0F, .colour = kBlueInk, .align = Align::Right});
            return;
        }
        const Point middle = leaves[1].centre();
        sketch_relic_mark({canvas, middle - Point(0.0F, 70.0F), 30.0F, kFadedInk, 1.8F});
        write_paragraph(canvas, "Others were down here before you.\nWhat they left will be written here.", middle,
                        leaves[1].size().x,
                        {.face = Face::Italic, .size = 24.0F, .colour = kFadedInk, .align = Align::Centre});
    }
};

}  // namespace

void draw_help(Canvas& canvas, const std::array<Rect, 2>& leaves, const Prompts& prompts, std::string_view difficulty) {
    draw_controls(canvas, leaves[0], prompts, difficulty);
    draw_advice(canvas, leaves[1], difficulty);
}

MenuPagePointer help_page(MenuNavigator& menus) { return std::make_shared<HelpPage>(menus); }

MenuPagePointer journal_page(MenuNavigator& menus) { return std::make_shared<JournalPage>(menus); }

}  // namespace shadowlight
