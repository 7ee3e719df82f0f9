#include "files/encoding.hpp"

#include <array>
#include <bit>

namespace shadowlight {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kLastCode = 0x10FFFF;
constexpr std::array<char32_t, 5> kFirstCodeOfLength{0, 0, 0x80, 0x800, 0x10000};

char32_t byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }
bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }
bool is_surrogate(char32_t unit) { return is_high_surrogate(unit) || is_low_surrogate(unit); }

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 5> kLeadBits{0, 0, 0xC0, 0xE0, 0xF0};
    std::size_t length = 4;
    while (code < kFirstCodeOfLength[length]) --length;
    text += static_cast<char>(kLeadBits[length] | (code >> (6 * (length - 1))));
    while (--length > 0) text += static_cast<char>(0x80U | ((code >> (6 * (length - 1))) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? byte_at(bytes, at + high) << 8U | byte_at(bytes, at + 1 - high) : kReplacement;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if (is_high_surrogate(code) && is_low_surrogate(unit_at(at + 2))) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit_at(at) - 0xDC00);
        }
        append_utf8(text, is_surrogate(code) ? kReplacement : code);
    }
    return text;
}

char32_t from_windows_1252(char32_t byte) {
    // It is Unicode's first 256 characters, but for these 32.
    constexpr std::u32string_view kFrom0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

}  // namespace

std::string_view first_character(std::string_view text) {
    if (text.empty() || byte_at(text, 0) < 0x80) return text.substr(0, 1);
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    if (length < 2 || length > 4 || length > text.size()) return {};
    for (std::size_t at = 1; at < length; ++at)
        if ((byte_at(text, at) & 0xC0U) != 0x80U) return {};
    const char32_t code = code_of(text.substr(0, length));
    if (code < kFirstCodeOfLength[length] || code > kLastCode || is_surrogate(code)) return {};
    return text.substr(0, length);
}

char32_t code_of(std::string_view character) {
    char32_t code = byte_at(character, 0) & (0xFFU >> character.size());
    for (std::size_t at = 1; at < character.size(); ++at) code = code << 6U | (byte_at(character, at) & 0x3FU);
    return code;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with(kLittleEndianMark)) return from_utf16(bytes.substr(2), std::endian::little);
    if (bytes.starts_with(kBigEndianMark)) return from_utf16(bytes.substr(2), std::endian::big);
    while (bytes.starts_with(kUtf8Mark)) bytes.remove_prefix(kUtf8Mark.size());

    std::string text;
    while (!bytes.empty()) {
        const std::string_view character = first_character(bytes);
        if (character.empty()) append_utf8(text, from_windows_1252(byte_at(bytes, 0)));
        text += character;
        bytes.remove_prefix(character.empty() ? 1 : character.size());
    }
    return text;
}

}  // namespace shadowlight
