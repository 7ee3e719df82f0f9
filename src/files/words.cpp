#include "files/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "files/encoding.hpp"

namespace shadowlight {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kNoBreakSpace = "\u00A0";

// C0 and C1 codes, and the line separators and marks that turn the text round.
bool steers_a_terminal(std::string_view character) {
    const auto is_within = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    // NOLINTBEGIN(misc-misleading-bidirectional): they are the bounds of a range
    return character < " " || is_within("\x7F", "\u009F") || is_within("\u2028", "\u202E") ||
           is_within("\u2066", "\u2069");
    // NOLINTEND(misc-misleading-bidirectional)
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

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find(kNoBreakSpace); at != std::string_view::npos; at = text.find(kNoBreakSpace)) {
        plain.append(text.substr(0, at)).append(" ");
        text.remove_prefix(at + kNoBreakSpace.size());
    }
    return plain.append(text);
}

std::string defused_text(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        if (character == "\t") {
            plain += ' ';
        } else {
            plain += character != "\n" && steers_a_terminal(character) ? "?" : character;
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

std::optional<int> whole_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace shadowlight
