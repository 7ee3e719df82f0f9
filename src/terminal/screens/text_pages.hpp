// The pages that only the terminal has. The world that each is given must outlive it.
#pragma once

#include <deque>

#include "terminal/print.hpp"
#include "ui/inspection.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight {

// A page that has words and no look.
class TextPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    std::vector<MenuRow> rows() override { return {}; }
    void draw(const MenuView& /*view*/) const final {}

    // The key that chooses each row, if they are not simply numbered.
    virtual std::optional<std::string> shortcuts() const { return std::nullopt; }
    virtual Print appendix(int /*columns*/) const { return {}; }
};

using TextPagePointer = std::shared_ptr<TextPage>;

// The creatures that are seen and heard. The legend gives the meaning of the map's glyphs.
TextPagePointer surroundings_page(MenuNavigator& menus, const World& world, bool has_legend);

// The newest first.
TextPagePointer history_page(MenuNavigator& menus, const std::deque<std::string>& history);

// For any action that `opens_inventory`.
TextPagePointer belongings_page(MenuNavigator& menus, const World& world, Action action);

// `rows` are what can be done with the thing.
TextPagePointer particulars_page(MenuNavigator& menus, Inspection inspection, std::vector<MenuRow> rows = {});

Print print_facts(const std::vector<Fact>& facts, int columns);

}  // namespace shadowlight
