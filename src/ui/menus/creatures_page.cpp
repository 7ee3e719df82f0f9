// The creatures in sight, nearest first, with the selected one drawn and explained on the facing page.
#include <fmt/format.h>

#include "settings/bindings.hpp"
#include "ui/bestiary.hpp"
#include "ui/draw/icons.hpp"
#include "ui/menus/inspection_page.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMostCreaturesShown = 12;

Likeness likeness_in(const GameInHand& game, const Sighting& sighting) {
    return [sketch = portrait_of(game.mode.creatures[sighting.kind]).awake](const Pen& pen) { sketch(pen, kPaper); };
}

MenuPagePointer page_on(MenuNavigator& menus, const Sighting& sighting) {
    return inspection_page(menus, sighting.inspection, likeness_in(menus.lobby().game, sighting));
}

class CreaturesPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Creatures; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Sighting& sighting : menus.lobby().game.sightings)
            rows.push_back(menus.link(shortened(sighting.inspection.title, 24),
                                      [sighting](MenuNavigator& on) { return page_on(on, sighting); }));
        return rows;
    }

    // The key that opened it closes it, unless the menus have a use for that key.
    bool intercept(const InputEvent& event) override {
        const auto* pressed = std::get_if<Pressed>(&event);
        const ControlSettings& controls = menus.lobby().settings.controls;
        if (pressed == nullptr || bound_action(controls, InputContext::Menu, chord_of(*pressed), pressed->typed) ||
            bound_action(controls, InputContext::FirstPerson, chord_of(*pressed), pressed->typed) !=
                Action::ListCreatures)
            return false;
        menus.go_back();
        return true;
    }

    void draw(const MenuView& view) const override {
        const GameInHand& game = menus.lobby().game;
        const auto [left, right] = lay_out_leaves(view.canvas);
        const float top = draw_leaf_heading(view.canvas, left, "In sight") + 8.0F;
        draw_menu_prompts(view, left.low.x, {});
        if (game.sightings.empty())
            return draw_blank_leaf(view.canvas, right, sketch_noise, "You can see nothing living.\nListen.");

        MenuStyle style = kLeafMenu;
        style.text.size = 23.0F;
        style.text.leading = 1.75F;
        style.width = left.size().x - 38.0F;
        style.most_rows = kMostCreaturesShown;
        draw_rows(view, {left.low.x + 22.0F, top}, style);
        for (std::size_t line = 0; line < std::min(kMostCreaturesShown, game.sightings.size()); ++line)
            write(view.canvas, game.sightings[view.menu.first_shown + line].whereabouts,
                  {left.high.x, top + style.text.line_height() * static_cast<float>(line)},
                  {.size = 14.0F, .colour = kInk, .align = Align::Right});

        const Sighting& selected = game.sightings[view.menu.selected];
        draw_digest(view.canvas, {right.low, right.high - Point(0.0F, 30.0F)}, selected.inspection,
                    likeness_in(game, selected));
        draw_leaf_prompt(view, right, "inspect");
    }
};

}  // namespace

MenuPagePointer creatures_page(MenuNavigator& menus) { return std::make_shared<CreaturesPage>(menus); }

MenuPagePointer creature_page(MenuNavigator& menus) {
    const std::vector<Sighting>& sightings = menus.lobby().game.sightings;
    return sightings.size() == 1 ? page_on(menus, sightings.front()) : creatures_page(menus);
}

}  // namespace shadowlight
