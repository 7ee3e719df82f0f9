// Text helpers: trimming, splitting, parsing, and making text safe to print.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace shadowlight::files {

std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

// Removes the first line from `text`, and returns it without its line end.
std::string_view take_line(std::string_view& text);
// Likewise its first word, with the blanks after it.
std::string_view take_word(std::string_view& text);

// Text copied from a web page has no-break spaces for its spaces.
std::string with_plain_spaces(std::string_view text);

// Whether it may be sent to a terminal. False for C0 and C1 controls, DEL, the marks that reorder or break a line, and
// what is no character at all.
bool is_safe_to_print(char32_t character);

// Valid UTF-8, with a space for each tab, and '?' for whatever else but a line feed is not safe to print.
std::string sanitised_text(std::string_view text);

// The character that `text` begins with, for a message: "'x'" or "a tab".
std::string describe_character(std::string_view text);

// Changes A to Z only, whatever the locale.
std::string lower_case(std::string_view text);

// Nothing unless all of `text` is one whole number.
std::optional<int> parse_int(std::string_view text);

// No fewer than the levels that a line's dotted keys can open. toml++ limits how deep brackets nest, but not these,
// and it frees a table by recursion.
inline int dots_in(std::string_view line) {
    int dots = 0;
    char last = '\0';
    for (const char byte : line) dots += std::exchange(last, byte) != '.' && byte == '.' ? 1 : 0;
    return dots;
}

}  // namespace shadowlight::files
