#include "ui/draw/utf8.hpp"

#include <bit>

namespace shadowlight {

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

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace shadowlight
