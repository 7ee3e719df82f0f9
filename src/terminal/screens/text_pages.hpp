// The pages that only the terminal has. The world that each is given must outlive it.
#pragma once

#include <deque>

#include "terminal/print.hpp"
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

// The creatures that are seen and heard, and the meaning of the map's letters.
TextPagePointer surroundings_page(MenuNavigator& menus, const World& world);

// The newest first.
TextPagePointer history_page(MenuNavigator& menus, const std::deque<std::string>& history);

TextPagePointer belongings_page(MenuNavigator& menus, const World& world);

}  // namespace shadowlight
