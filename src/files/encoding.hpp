#pragma once

#include <string>
#include <string_view>

namespace shadowlight {

// Valid UTF-8 with no byte-order mark, from UTF-8, from UTF-16 with a mark, or else from Windows-1252.
std::string to_utf8(std::string_view bytes);

// The character that UTF-8 `text` begins with, as its bytes; empty if they are not valid.
std::string_view first_character(std::string_view text);

// Of the bytes of one character.
char32_t code_of(std::string_view character);

}  // namespace shadowlight
