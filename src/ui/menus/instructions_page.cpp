// The notebook's first pages: the goal, the light, sanity, the creatures, and then the controls.
#include <fmt/format.h>

#include <utility>

#include "ui/menus/game_rows.hpp"
#include "ui/menus/handbook.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

void draw_chapter(Canvas& canvas, Rect leaf, const Chapter& chapter) {
    constexpr float kIndent = 116.0F;
    constexpr float kTallestPlate = 116.0F;
    constexpr float kRoomForPlates = 4.0F * kTallestPlate;
    const float height = std::min(kTallestPlate, kRoomForPlates / static_cast<float>(chapter.plates.size()));
    const float scale = height / kTallestPlate;
    float y = draw_leaf_heading(canvas, leaf, chapter.heading) + 8.0F;
    for (const Plate& plate : chapter.plates) {
        plate.sketch({canvas, {leaf.low.x + 44.0F, y + 22.0F * scale}, 38.0F * scale, kInk, 2.3F});
        write(canvas, plate.caption, {leaf.low.x + kIndent, y},
              {.face = Face::Roman, .size = 25.0F, .colour = kBlueInk});
        write_paragraph(canvas, plate.words, {leaf.low.x + kIndent, y + 27.0F}, leaf.size().x - kIndent, kLeafProse);
        y += height;
    }
}

// It is of the mode chosen for the next game, and chooses that too.
class InstructionsPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        const Mode* chosen = &menus.lobby().offer_of(menus.lobby().next).rules;
        if (std::exchange(mode_, chosen) != chosen) {
            chapters_ = chapters_on(*mode_);
            spread_ = 0;
        }
        return {{"Page", Choice{fmt::format("{} of {}", spread_ + 1, spreads()),
                                [this](int steps) { spread_ = step_round(spread_, steps, spreads()); }}},
                mode_row(menus.lobby(), menus.lobby().next)};
    }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> leaves = lay_out_leaves(view.canvas);
        if (spread_ + 1 == spreads()) draw_help(view.canvas, leaves, view.situation.prompts, *mode_);
        for (std::size_t leaf = 0; leaf < leaves.size() && 2 * spread_ + leaf < chapters_.size(); ++leaf)
            draw_chapter(view.canvas, leaves[leaf], chapters_[2 * spread_ + leaf]);
        MenuStyle turner = kLeafMenu;
        turner.text.size = 21.0F;
        draw_one_row(view, 0, leaves[1].high - Point(196.0F, -4.0F), turner);
        draw_one_row(view, 1, {leaves[0].low.x + 14.0F, leaves[0].high.y + 4.0F}, turner);
        draw_menu_prompts(view, leaves[0].low.x);
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& situation) const override {
        PageWords words{"Instructions"};
        if (spread_ + 1 == spreads()) words.below = help_in_words(situation.prompts, *mode_);
        for (std::size_t leaf = 2 * spread_; leaf < std::min(2 * spread_ + 2, chapters_.size()); ++leaf)
            add_in_words(chapters_[leaf], words.below);
        return words;
    }

private:
    // The last is the help.
    std::size_t spreads() const { return (chapters_.size() + 1) / 2 + 1; }

    const Mode* mode_ = nullptr;
    std::vector<Chapter> chapters_;
    std::size_t spread_ = 0;
};

}  // namespace

MenuPagePointer instructions_page(MenuNavigator& menus) { return std::make_shared<InstructionsPage>(menus); }

}  // namespace shadowlight
