// What a terminal makes of a character.
#pragma once

namespace shadowlight {

// 0, 1 or 2, in the current locale.
int columns_of(char32_t character);

// The nearest that ASCII has.
char in_ascii(char32_t character);

// Takes the character set from the environment, and says whether it is UTF-8.
bool adopt_locale();

}  // namespace shadowlight
