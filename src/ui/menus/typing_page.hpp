#pragma once

#include "ui/menus/navigator.hpp"

namespace shadowlight {

// The characters that a pad or a mouse can pick at one time.
struct Keypad {
    std::string name;  // for the key that turns to it
    std::vector<std::u32string> lines;
};

// Latin letters with and without accents, Greek and Cyrillic.
std::vector<Keypad> alphabets();

struct TypingForm {
    std::string heading;
    std::string text;         // the first character given replaces it
    std::string when_empty;   // what no text stands for
    std::size_t longest = 0;  // in characters
    std::vector<Keypad> keypads;
    std::function<bool(const std::string&)> allows;  // if not every text that can be drawn will do
    std::function<void(const std::string&)> accept;
};

// One line of text, typed on the keyboard or picked from the screen.
MenuPagePointer typing_page(MenuNavigator& menus, TypingForm form);

}  // namespace shadowlight
