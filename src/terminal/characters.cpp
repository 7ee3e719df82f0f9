#include "terminal/characters.hpp"

#include <langinfo.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>

#include "ui/draw/utf8.hpp"

namespace shadowlight {

bool is_harmless(char32_t character) {
    constexpr auto kHarmful = std::to_array<std::pair<char32_t, char32_t>>({
        {0x00, 0x1F},
        {0x7F, 0x9F},
        {0x061C, 0x061C},  // this and the next three: bidirectional marks, embeddings and isolates; line separators
        {0x200E, 0x200F},
        {0x2028, 0x202E},
        {0x2066, 0x206F},
        {0xD800, 0xDFFF},  // surrogates
        {0x110000, 0xFFFFFFFF},
    });
    return std::ranges::none_of(kHarmful,
                                [&](const auto& run) { return character >= run.first && character <= run.second; });
}

std::string without_control_codes(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::replace_if(
        characters, [](char32_t character) { return character != U'\n' && !is_harmless(character); }, U'?');
    return encode_utf8(characters);
}

int columns_of(char32_t character) {
    const int columns = wcwidth(static_cast<wchar_t>(character));
    return columns < 0 ? 1 : columns;
}

char in_ascii(char32_t character) {
    constexpr auto kLikenesses = std::to_array<std::pair<std::u32string_view, char>>({
        {U"░", '*'},
        {U"·…", '.'},
        {U"↑↗→↘↓↙←↖‘’", '\''},
        {U"“”", '"'},
        {U"–—─", '-'},
        {U"×", 'x'},
        {U"\u00A0", ' '},
    });
    if (character < 0x80) return static_cast<char>(character);
    for (const auto& [characters, likeness] : kLikenesses)
        if (characters.find(character) != std::u32string_view::npos) return likeness;
    return '?';
}

bool adopt_locale() {
    return std::setlocale(LC_CTYPE, "") != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

}  // namespace shadowlight
