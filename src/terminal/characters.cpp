#include "terminal/characters.hpp"

#include <langinfo.h>

#include <array>
#include <clocale>
#include <cwchar>
#include <string_view>

namespace shadowlight {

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
        {U"│", '|'},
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
