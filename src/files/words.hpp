// Text helpers: trimming, splitting, parsing, encodings, and making text safe to print.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shadowlight {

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
bool is_harmless(char32_t character);

// Valid UTF-8, with a space for each tab, and '?' for whatever else but a line feed is not safe to print.
std::string defused_text(std::string_view text);

// The character that `text` begins with, for a message: "'x'" or "a tab".
std::string describe_character(std::string_view text);

// Changes A to Z only, whatever the locale.
std::string lower_case(std::string_view text);

// Nothing unless all of `text` is one whole number.
std::optional<int> whole_number(std::string_view text);

}  // namespace shadowlight
