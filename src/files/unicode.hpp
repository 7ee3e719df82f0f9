// Bytes to characters and back, by the libraries UTF8-CPP and utf8proc. Text is UTF-8 throughout the game.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace shadowlight::files {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

struct DecodedText {
    std::string text;      // as far as the bytes are valid, without a byte-order mark
    bool is_whole = true;  // false if they are not valid to their end
};

// From UTF-16 if the bytes begin with its byte-order mark, and otherwise from UTF-8.
DecodedText decode_bytes(std::string_view bytes);

// Each broken sequence becomes one kReplacementCharacter.
std::u32string decode_utf8(std::string_view text);
// So does each number that is no character.
std::string encode_utf8(std::u32string_view characters);

struct FirstCharacter {
    std::string_view bytes;  // one byte, if it begins no character; none, if the text is empty
    char32_t code = kReplacementCharacter;
    bool is_valid = false;
};

FirstCharacter first_character(std::string_view text);
// Whether these are the first bytes of a character, and not all of them.
bool is_unfinished_character(std::string_view bytes);
// As many whole characters as fit in `max_bytes`.
std::string_view leading_characters(std::string_view text, std::size_t max_bytes);

// With its first letter in upper case.
std::string capitalised(std::string text);
std::string upper_case(std::string_view text);
// In a terminal: 0, 1 or 2.
int columns_of(char32_t character);

}  // namespace shadowlight::files
