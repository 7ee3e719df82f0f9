#pragma once

#include "terminal/device/console.hpp"
#include "ui/menus/menu.hpp"
#include "ui/menus/page_text.hpp"

namespace shadowlight::terminal {

// A page of the menus, with what is to be read of it.
struct PageScreen {
    ui::PageText words;
    const ui::Menu& menu;
    std::string shortcuts;  // the key that chooses each row, as far as there are any
    std::string prompts;
    TextBlock appendix;  // after all else that it says
    std::vector<std::string> notices;
};

// Where it is too long for the screen, it shows what is `scrolled` lines down, and brings that number within bounds.
// With `follows_selection`, it scrolls as far as it takes to show the selected row.
TextBlock print_page(const PageScreen& page, ConsoleSize size, int& scrolled, bool follows_selection);

// The columns that its words have.
int page_columns(ConsoleSize size);

}  // namespace shadowlight::terminal
