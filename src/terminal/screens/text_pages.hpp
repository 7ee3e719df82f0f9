// The pages that only the terminal has. The world that each is given must outlive it.
#pragma once

#include <deque>

#include "terminal/text_block.hpp"
#include "ui/menus/navigator.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::terminal {

// A page that has words and no look.
class TextPage : public ui::MenuPage {
public:
    using ui::MenuPage::MenuPage;
    std::vector<ui::MenuRow> rows() override { return {}; }
    void draw(const ui::MenuView& /*view*/) const final {}

    // The key that chooses each row, if they are not simply numbered.
    virtual std::optional<std::string> shortcuts() const { return std::nullopt; }
    virtual TextBlock appendix(int /*columns*/) const { return {}; }
};

using TextPagePointer = std::shared_ptr<TextPage>;

// The creatures that are seen and heard. The legend gives the meaning of the map's glyphs.
TextPagePointer surroundings_page(ui::MenuNavigator& menus, const rules::World& world, bool has_legend);

// The newest first.
TextPagePointer history_page(ui::MenuNavigator& menus, const std::deque<std::string>& history);

// For any action that `opens_inventory`.
TextPagePointer text_inventory_page(ui::MenuNavigator& menus, const rules::World& world, settings::Action action);

// `rows` are what can be done with the thing.
TextPagePointer text_details_page(ui::MenuNavigator& menus, ui::Inspection inspection,
                                  std::vector<ui::MenuRow> rows = {});

TextBlock print_facts(const std::vector<ui::Fact>& facts, int columns);

}  // namespace shadowlight::terminal
