// Styled text, a glyph to a column. Strings become glyphs only here, so no control code is ever among them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::terminal {

// After the first, in the order of a terminal's own colours.
enum class GlyphHue : std::uint8_t { Plain, Red, Green, Yellow, Blue, Magenta, Cyan, White };

struct GlyphStyle {
    GlyphHue hue = GlyphHue::Plain;
    bool bold = false;
    bool reversed = false;
    bool underlined = false;
};

inline constexpr GlyphStyle kBoldStyle{.bold = true};
inline constexpr GlyphStyle kAlarmStyle{.hue = GlyphHue::Red, .bold = true};

// Fills the second column of a wide character.
inline constexpr char32_t kSecondHalf = 0;

struct TextGlyph {
    char32_t character = U' ';
    GlyphStyle style;
};

using TextLine = std::vector<TextGlyph>;
using TextBlock = std::vector<TextLine>;

// A question mark, unless the character is safe to print and one column wide.
TextGlyph glyph_of(char32_t character, GlyphStyle style = {});
TextLine line_of(std::string_view text, GlyphStyle style = {});

// Broken at line feeds, and at spaces where it can be. What runs on keeps the indent of the line that it comes from.
TextBlock wrapped(std::string_view text, int columns, GlyphStyle style = {});

// Cut short, or filled out with spaces.
TextLine fitted(TextLine line, int columns);

// Without its styles, or any spaces at its end.
std::string text_of(const TextLine& line, bool is_utf8 = true);

template <typename Part>
void extend(std::vector<Part>& whole, const std::vector<Part>& more) {
    whole.insert(whole.end(), more.begin(), more.end());
}

// The nearest that ASCII has.
char to_ascii(char32_t character);

}  // namespace shadowlight::terminal
