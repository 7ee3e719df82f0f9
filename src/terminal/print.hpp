// Styled text, a glyph to a column. Strings become glyphs only here, so no control code is ever among them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight {

// After the first, in the order of a terminal's own colours.
enum class LetterHue : std::uint8_t { Plain, Red, Green, Yellow, Blue, Magenta, Cyan, White };

struct LetterStyle {
    LetterHue hue = LetterHue::Plain;
    bool bold = false;
    bool reversed = false;
    bool underlined = false;
};

inline constexpr LetterStyle kBoldLetters{.bold = true};
inline constexpr LetterStyle kAlarmingLetters{.hue = LetterHue::Red, .bold = true};

// Fills the second column of a wide character.
inline constexpr char32_t kSecondHalf = 0;

struct Letter {
    char32_t character = U' ';
    LetterStyle style;
};

using PrintLine = std::vector<Letter>;
using Print = std::vector<PrintLine>;

// A question mark, unless the character is safe to print and one column wide.
Letter letter_of(char32_t character, LetterStyle style = {});
PrintLine line_of(std::string_view text, LetterStyle style = {});

// Broken at line feeds, and at spaces where it can be. What runs on keeps the indent of the line that it comes from.
Print wrapped(std::string_view text, int columns, LetterStyle style = {});

// Cut short, or filled out with spaces.
PrintLine fitted(PrintLine line, int columns);

// Without its styles, or any spaces at its end.
std::string text_of(const PrintLine& line, bool is_utf8 = true);

template <typename Part>
void extend(std::vector<Part>& whole, const std::vector<Part>& more) {
    whole.insert(whole.end(), more.begin(), more.end());
}

}  // namespace shadowlight
