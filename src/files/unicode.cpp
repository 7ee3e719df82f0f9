#include "files/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <bit>
#include <iterator>

namespace shadowlight::files {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";

DecodedText decode_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    DecodedText decoded{.is_whole = bytes.size() % 2 == 0};
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded.text));
    } catch (const utf8::exception&) {
        decoded.is_whole = false;
    }
    return decoded;
}

}  // namespace

DecodedText decode_bytes(std::string_view bytes) {
    if (bytes.starts_with(kLittleEndianMark)) return decode_utf16(bytes.substr(2), std::endian::little);
    if (bytes.starts_with(kBigEndianMark)) return decode_utf16(bytes.substr(2), std::endian::big);
    while (bytes.starts_with(kUtf8Mark)) bytes.remove_prefix(kUtf8Mark.size());
    const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end());
    return {std::string(bytes.begin(), invalid), invalid == bytes.end()};
}

std::u32string decode_utf8(std::string_view text) {
    if (!utf8::is_valid(text)) return decode_utf8(utf8::replace_invalid(text));
    std::u32string characters;
    utf8::unchecked::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
    return characters;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        const bool is_valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character));
        utf8::append(is_valid ? character : kReplacementCharacter, std::back_inserter(text));
    }
    return text;
}

FirstCharacter first_character(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (length <= 0) return {.bytes = text.substr(0, 1)};
    return {text.substr(0, static_cast<std::size_t>(length)), static_cast<char32_t>(code), true};
}

bool is_unfinished_character(std::string_view bytes) {
    try {
        utf8::peek_next(bytes.begin(), bytes.end());
    } catch (const utf8::not_enough_room&) {
        return true;
    } catch (const utf8::exception&) {
        return false;
    }
    return false;
}

std::string_view leading_characters(std::string_view text, std::size_t max_bytes) {
    std::size_t length = 0;
    while (length < text.size()) {
        const std::size_t longer = length + first_character(text.substr(length)).bytes.size();
        if (longer > max_bytes) break;
        length = longer;
    }
    return text.substr(0, length);
}

std::string capitalised(std::string text) {
    const FirstCharacter first = first_character(text);
    if (!first.is_valid) return text;
    const auto capital = static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(first.code)));
    return text.replace(0, first.bytes.size(), encode_utf8({&capital, 1}));
}

std::string upper_case(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters)
        character = static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
    return encode_utf8(characters);
}

int columns_of(char32_t character) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)); }

}  // namespace shadowlight::files
