#pragma once

#include "ui/menus/navigator.hpp"

namespace shadowlight::ui {

// The characters that a pad or a mouse can pick at one time.
struct Keypad {
    std::string name;  // for the key that turns to it
    std::vector<std::u32string> lines;
};

// Latin letters with and without accents, Greek and Cyrillic.
std::vector<Keypad> alphabets();

struct TextInputForm {
    std::string heading;
    std::string text;            // the first character given replaces it
    std::string placeholder;     // what no text stands for
    std::size_t max_length = 0;  // in characters
    std::vector<Keypad> keypads;
    std::function<bool(const std::string&)> allows;  // if not every text that can be drawn will do
    std::function<void(const std::string&)> accept;
};

// One line of text, typed on the keyboard or picked from the screen.
MenuPagePointer text_input_page(MenuNavigator& menus, TextInputForm form);

}  // namespace shadowlight::ui
