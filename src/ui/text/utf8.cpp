#include "ui/text/utf8.hpp"

#include <bit>

namespace shadowlight::ui {

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    std::size_t next = 0;
    const auto byte = [&] { return static_cast<unsigned char>(text[next]); };
    while (next < text.size()) {
        const int length = std::countl_one(byte());
        char32_t character = byte() & (0x7FU >> length);
        int read = 1;
        for (++next; read < length && next < text.size() && std::countl_one(byte()) == 1; ++next, ++read)
            character = (character << 6U) | (byte() & 0x3FU);
        const bool whole = length == 0 || (length >= 2 && length <= 4 && read == length);
        characters += whole ? character : kReplacementCharacter;
    }
    return characters;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        const unsigned followers = character < 0x80 ? 0 : (character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3));
        const unsigned lead = followers == 0 ? 0 : 0xFF80U >> followers;
        text += static_cast<char>(lead | (character >> (6 * followers)));
        for (unsigned left = followers; left > 0; --left)
            text += static_cast<char>(0x80U | ((character >> (6 * (left - 1))) & 0x3FU));
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace shadowlight::ui
