// Which characters may be sent to a terminal. Text from a file could otherwise give it orders.
#pragma once

#include <string>
#include <string_view>

namespace shadowlight {

// False for C0 and C1 controls, DEL, the marks that reorder or break a line, and what is no character at all.
bool is_harmless(char32_t character);

// Well-formed UTF-8, with a question mark for each character that is not harmless. Line feeds are kept.
std::string without_control_codes(std::string_view text);

// 0, 1 or 2, in the current locale.
int columns_of(char32_t character);

// The nearest that ASCII has.
char in_ascii(char32_t character);

// Takes the character set from the environment, and says whether it is UTF-8.
bool adopt_locale();

}  // namespace shadowlight
