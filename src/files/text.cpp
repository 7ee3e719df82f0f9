#include "files/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace shadowlight::files {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kNoBreakSpace = "\u00A0";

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

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(kBlanks) + 1); }

std::string_view trim(std::string_view text) {
    return trim_end(text.substr(std::min(text.find_first_not_of(kBlanks), text.size())));
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word = text.substr(0, text.find(' '));
    text = trim(text.substr(word.size()));
    return word;
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find(kNoBreakSpace); at != std::string_view::npos; at = text.find(kNoBreakSpace)) {
        plain.append(text.substr(0, at)).append(" ");
        text.remove_prefix(at + kNoBreakSpace.size());
    }
    return plain.append(text);
}

bool is_safe_to_print(char32_t character) {
    constexpr auto kUnsafe = std::to_array<std::pair<char32_t, char32_t>>({
        {0x00, 0x1F},
        {0x7F, 0x9F},
        {0x061C, 0x061C},  // this and the next three: bidirectional marks, embeddings and isolates; line separators
        {0x200E, 0x200F},
        {0x2028, 0x202E},
        {0x2066, 0x206F},
        {0xD800, 0xDFFF},  // surrogates
        {0x110000, 0xFFFFFFFF},
    });
    return std::ranges::none_of(kUnsafe,
                                [&](const auto& run) { return character >= run.first && character <= run.second; });
}

std::string sanitised_text(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        if (character == "\t") {
            plain += ' ';
        } else {
            plain +=
                character == "\n" || (!character.empty() && is_safe_to_print(code_of(character))) ? character : "?";
        }
        text.remove_prefix(std::max<std::size_t>(1, character.size()));
    }
    return plain;
}

std::string describe_character(std::string_view text) {
    if (text.front() == '\t') return "a tab";
    const auto code = static_cast<unsigned char>(text.front());
    if (code < ' ' || code == 0x7F) return fmt::format("the control character {}", code);
    return fmt::format("'{}'", first_character(text));
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lowered;
}

std::optional<int> parse_int(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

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

}  // namespace shadowlight::files
