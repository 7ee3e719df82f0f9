#include "terminal/characters.hpp"

#include <langinfo.h>

#include <array>
#include <bit>
#include <clocale>
#include <cwchar>
#include <string_view>

#include "ui/draw/utf8.hpp"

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

FirstCharacter first_character_of(std::string_view bytes) {
    if (bytes.empty()) return {};
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const FirstCharacter lone_byte{1, lead};
    if (lead < 0x80) return lone_byte;

    const std::string_view codeset = nl_langinfo(CODESET);
    if (codeset != "UTF-8" && codeset != "ANSI_X3.4-1968" && !codeset.ends_with("ASCII")) {
        wchar_t character = 0;
        std::mbstate_t state{};
        const std::size_t length = std::mbrtowc(&character, bytes.data(), bytes.size(), &state);
        if (length == static_cast<std::size_t>(-2)) return {};
        return length <= bytes.size() ? FirstCharacter{length, static_cast<char32_t>(character)} : lone_byte;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    const std::u32string characters = decode_utf8(bytes.substr(0, length));
    if (length < 2 || length > 4 || characters.size() > 1) return lone_byte;
    return bytes.size() < length ? FirstCharacter{} : FirstCharacter{length, characters[0]};
}

bool adopt_locale() {
    return std::setlocale(LC_CTYPE, "") != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

}  // namespace shadowlight
