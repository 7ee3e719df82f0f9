#include "terminal/text_block.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "files/text.hpp"
#include "files/unicode.hpp"

namespace shadowlight::terminal {
namespace {

bool is_blank_glyph(const TextGlyph& glyph) { return glyph.character == U' '; }

void wrap_line(TextLine line, int columns, TextBlock& block) {
    const auto margin =
        std::min<std::ptrdiff_t>(std::ranges::find_if_not(line, is_blank_glyph) - line.begin(), columns / 4);
    auto start = line.begin();
    for (std::ptrdiff_t indent = 0;; indent = margin) {
        const std::ptrdiff_t room = columns - indent;
        auto end = line.end();
        if (end - start > room) {
            end = start + room;
            while (end > start + margin && !is_blank_glyph(*end)) --end;
            if (end == start + margin) end = start + room - (start[room].character == kSecondHalf ? 1 : 0);
        }
        block.emplace_back(indent);
        block.back().insert(block.back().end(), start, end);
        start = std::find_if_not(end, line.end(), is_blank_glyph);
        if (start == line.end()) return;
    }
}

}  // namespace

TextGlyph glyph_of(char32_t character, GlyphStyle style) {
    return {files::is_safe_to_print(character) && files::columns_of(character) == 1 ? character : U'?', style};
}

TextLine line_of(std::string_view text, GlyphStyle style) {
    TextLine line;
    for (const char32_t character : files::decode_utf8(text)) {
        const int columns = files::is_safe_to_print(character) ? files::columns_of(character) : 1;
        if (columns == 1) line.push_back(glyph_of(character, style));
        if (columns == 2) line.insert(line.end(), {{character, style}, {kSecondHalf, style}});
    }
    return line;
}

TextBlock wrapped(std::string_view text, int columns, GlyphStyle style) {
    TextBlock block;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find('\n', start);
        wrap_line(line_of(text.substr(start, end - start), style), std::max(columns, 4), block);
    }
    return block;
}

TextLine fitted(TextLine line, int columns) {
    if (columns > 0 && std::ssize(line) > columns && line[columns].character == kSecondHalf) line[columns - 1] = {};
    line.resize(std::max(columns, 0));
    return line;
}

std::string text_of(const TextLine& line, bool is_utf8) {
    std::u32string characters;
    for (const TextGlyph& glyph : line) {
        if (glyph.character == kSecondHalf && is_utf8) continue;
        characters += is_utf8 ? glyph.character : static_cast<char32_t>(to_ascii(glyph.character));
    }
    return std::string(files::trim_end(files::encode_utf8(characters)));
}

char to_ascii(char32_t character) {
    constexpr auto kAsciiFallbacks = std::to_array<std::pair<std::u32string_view, char>>({
        {U"░", '*'},
        {U"▒", ';'},
        {U"·…", '.'},
        {U"↑↗→↘↓↙←↖‘’", '\''},
        {U"“”", '"'},
        {U"–—─", '-'},
        {U"│", '|'},
        {U"×", 'x'},
        {U"\u00A0", ' '},
    });
    if (character == kSecondHalf) return '?';
    if (character < 0x80) return static_cast<char>(character);
    for (const auto& [characters, fallback] : kAsciiFallbacks)
        if (characters.find(character) != std::u32string_view::npos) return fallback;
    return '?';
}

}  // namespace shadowlight::terminal
