// Reads the values of options, whatever the locale. Each function returns nothing for text that is not such a value.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "app/options.hpp"

namespace shadowlight {

inline constexpr int kLongestWindowSide = 8192;

// Decimal, and from `least` to `most`, which also rules out NaN.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end || !(number >= least && number <= most)) return std::nullopt;
    return number;
}

// "1280x720"
std::optional<WindowSize> parse_size(std::string_view text);

// X, Z, yaw and pitch, with commas or blanks between them.
std::optional<Viewpoint> parse_viewpoint(std::string_view text);

// "5,20"
std::optional<Cell> parse_cell(std::string_view text);

// "pause/settings"
std::optional<ScreenPath> parse_screen(std::string_view text);

// "hud,dust"
std::optional<Omissions> parse_omissions(std::string_view text);

}  // namespace shadowlight
