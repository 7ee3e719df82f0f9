#include "terminal/print.hpp"

#include <algorithm>

#include "files/words.hpp"
#include "terminal/characters.hpp"
#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

bool is_blank_letter(const Letter& letter) { return letter.character == U' '; }

void wrap_line(PrintLine line, int columns, Print& print) {
    const auto margin =
        std::min<std::ptrdiff_t>(std::ranges::find_if_not(line, is_blank_letter) - line.begin(), columns / 4);
    auto start = line.begin();
    for (std::ptrdiff_t indent = 0;; indent = margin) {
        const std::ptrdiff_t room = columns - indent;
        auto end = line.end();
        if (end - start > room) {
            end = start + room;
            while (end > start + margin && !is_blank_letter(*end)) --end;
            if (end == start + margin) end = start + room - (start[room].character == kSecondHalf ? 1 : 0);
        }
        print.emplace_back(indent);
        print.back().insert(print.back().end(), start, end);
        start = std::find_if_not(end, line.end(), is_blank_letter);
        if (start == line.end()) return;
    }
}

}  // namespace

Letter letter_of(char32_t character, LetterStyle style) {
    return {is_harmless(character) && columns_of(character) == 1 ? character : U'?', style};
}

PrintLine line_of(std::string_view text, LetterStyle style) {
    PrintLine line;
    for (const char32_t character : decode_utf8(text)) {
        const int columns = is_harmless(character) ? columns_of(character) : 1;
        if (columns == 1) line.push_back(letter_of(character, style));
        if (columns == 2) line.insert(line.end(), {{character, style}, {kSecondHalf, style}});
    }
    return line;
}

Print wrapped(std::string_view text, int columns, LetterStyle style) {
    Print print;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find('\n', start);
        wrap_line(line_of(text.substr(start, end - start), style), std::max(columns, 4), print);
    }
    return print;
}

PrintLine fitted(PrintLine line, int columns) {
    if (columns > 0 && std::ssize(line) > columns && line[columns].character == kSecondHalf) line[columns - 1] = {};
    line.resize(std::max(columns, 0));
    return line;
}

std::string text_of(const PrintLine& line, bool is_utf8) {
    std::u32string characters;
    for (const Letter& letter : line) {
        if (letter.character == kSecondHalf) continue;
        characters += is_utf8 ? letter.character : static_cast<char32_t>(in_ascii(letter.character));
    }
    return std::string(trim_end(encode_utf8(characters)));
}

}  // namespace shadowlight
