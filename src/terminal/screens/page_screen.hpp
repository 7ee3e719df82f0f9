#pragma once

#include "terminal/device/console.hpp"
#include "ui/menus/menu.hpp"
#include "ui/menus/page_words.hpp"

namespace shadowlight {

// A page of the menus, with what is to be read of it.
struct PageInText {
    PageWords words;
    const Menu& menu;
    std::string shortcuts;  // the key that chooses each row, as far as there are any
    std::string prompts;
    Print appendix;  // after all else that it says
    std::vector<std::string> notices;
};

// Where it is too long for the screen, it shows what is `scrolled` lines down, and brings that number within bounds.
// With `follows_selection`, it scrolls as far as it takes to show the selected row.
Print print_page(const PageInText& page, PrintRoom room, int& scrolled, bool follows_selection);

// The columns that its words have.
int page_columns(PrintRoom room);

}  // namespace shadowlight
