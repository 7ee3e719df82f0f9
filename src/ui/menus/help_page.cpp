// The controls of the device in use, and the game in a few lines.
#include "ui/menus/advice.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr TextStyle kLeafTyping{.size = 17.0F, .colour = kInk};

void draw_controls(Canvas& canvas, Rect leaf, const Prompts& prompts, const Mode& mode) {
    constexpr float kTallestRow = 30.0F;
    constexpr float kLeastRowInFullType = 21.0F;
    constexpr float kControlsShare = 0.36F;
    float y =
        draw_leaf_heading(canvas, leaf, prompts.device == InputDevice::Gamepad ? "Gamepad" : "Keyboard and mouse");
    const std::vector<HelpLine> controls = suited_to(mode, prompts.first_person_help);
    const auto rows = static_cast<float>(controls.size() + prompts.map_help.size()) + 1.5F;
    const float row = std::min(kTallestRow, (leaf.high.y - 20.0F - y) / rows);
    const float divide = leaf.size().x * kControlsShare;

    const auto draw_cell = [&](const std::string& text, float left, float width, TextStyle style) {
        style.size = std::min(style.size, style.size * width / std::max(text_width(canvas, text, style), 1.0F));
        style.size *= std::min(1.0F, row / kLeastRowInFullType);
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

void draw_advice(Canvas& canvas, Rect leaf, const Chapter& advice) {
    constexpr float kIndent = 48.0F;
    float y = draw_leaf_heading(canvas, leaf, advice.heading);
    for (const Plate& plate : advice.plates) {
        plate.sketch({canvas, {leaf.low.x + 14.0F, y + 1.0F}, 14.0F, kInk, 1.7F});
        y = write_paragraph(canvas, plate.words, {leaf.low.x + kIndent, y}, leaf.size().x - kIndent, kLeafProse) +
            19.0F;
    }
}

class HelpPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Help; }
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> leaves = lay_out_leaves(view.canvas);
        draw_help(view.canvas, leaves, view.situation.prompts, mode_in(view.situation));
        draw_menu_prompts(view, leaves[0].low.x);
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& situation) const override {
        return {"Help", help_in_words(situation.prompts, mode_in(situation))};
    }

private:
    // In a game the help is for that game, whatever has been picked for the next.
    const Mode& mode_in(const Situation& situation) const {
        const Lobby& lobby = menus.lobby();
        return menus.root() == Screen::Title ? lobby.offer_of(lobby.next).rules : situation.world.mode;
    }
};

}  // namespace

void draw_help(Canvas& canvas, const std::array<Rect, 2>& leaves, const Prompts& prompts, const Mode& mode) {
    draw_controls(canvas, leaves[0], prompts, mode);
    draw_advice(canvas, leaves[1], advice_on(mode));
}

MenuPagePointer help_page(MenuNavigator& menus) { return std::make_shared<HelpPage>(menus); }

}  // namespace shadowlight
