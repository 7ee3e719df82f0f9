// What a terminal makes of a character.
#pragma once

#include <string_view>

namespace shadowlight {

// 0, 1 or 2, in the current locale.
int columns_of(char32_t character);

// The nearest that ASCII has.
char in_ascii(char32_t character);

struct FirstCharacter {
    std::size_t length = 0;  // in bytes; 0 if more are needed
    char32_t character = 0;
};

// In the locale's character set or, if that is only ASCII, in UTF-8. A byte that begins no character stands for itself.
FirstCharacter first_character_of(std::string_view bytes);

// Takes the character set from the environment, and says whether it is UTF-8.
bool adopt_locale();

}  // namespace shadowlight
