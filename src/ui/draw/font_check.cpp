#include "ui/draw/font_check.hpp"

#include <cstdint>

namespace shadowlight {
namespace {

constexpr std::size_t kFontHeaderBytes = 12;
constexpr std::size_t kTableRecordBytes = 16;    // tag, checksum, offset, length
constexpr std::uint32_t kHeadTag = 0x68656164U;  // "head"

// Big-endian, and padded with zeros.
std::uint32_t font_word_at(std::span<const unsigned char> bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t index = at; index < at + 4; ++index)
        word = word << 8U | (index < bytes.size() ? bytes[index] : 0U);
    return word;
}

bool is_intact_table(std::span<const unsigned char> file, std::size_t record) {
    const std::size_t offset = font_word_at(file, record + 8);
    const std::size_t length = font_word_at(file, record + 12);
    if (offset > file.size() || length > file.size() - offset) return false;
    const std::span<const unsigned char> table = file.subspan(offset, length);
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < length; at += 4) sum += font_word_at(table, at);
    // The whole file's checksum is kept in this table, and is no part of the table's own.
    if (font_word_at(file, record) == kHeadTag) sum -= font_word_at(table, 8);
    return sum == font_word_at(file, record + 4);
}

}  // namespace

bool is_intact_font(std::span<const unsigned char> file) {
    const std::size_t tables = font_word_at(file, 4) >> 16U;
    if (tables == 0 || file.size() < kFontHeaderBytes + tables * kTableRecordBytes) return false;
    for (std::size_t table = 0; table < tables; ++table)
        if (!is_intact_table(file, kFontHeaderBytes + table * kTableRecordBytes)) return false;
    return true;
}

}  // namespace shadowlight
