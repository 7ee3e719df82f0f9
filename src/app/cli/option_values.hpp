// Reads the values of options, whatever the locale. Each function returns nothing for text that is not such a value.
#pragma once

#include <charconv>
#include <filesystem>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "app/cli/options.hpp"

namespace shadowlight::app {

inline constexpr int kLongestWindowSide = 8192;

// Decimal, and from `least` to `most`.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
    Number number{};
    bool is_whole_text = false;
    if constexpr (std::is_integral_v<Number>) {
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, number);
        is_whole_text = error == std::errc() && stop == end;
    } else {  // libc++ has no from_chars for these before its version 20
        std::istringstream stream{std::string(text)};
        stream.imbue(std::locale::classic());
        is_whole_text = stream >> std::noskipws >> number && stream.eof();
    }
    return is_whole_text && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

// "1280x720"
std::optional<WindowSize> parse_size(std::string_view text);

// X, Z, yaw and pitch, with commas or blanks between them.
std::optional<CameraPose> parse_camera_pose(std::string_view text);

// "5,20"
std::optional<Cell> parse_cell(std::string_view text);

// "pause/settings"
std::optional<ScreenPath> parse_screen(std::string_view text);

// "hud,dust"
std::optional<Omissions> parse_omissions(std::string_view text);

// A file with X Z YAW PITCH on each line. Blank lines, and all after a #, are skipped. Throws FileError.
std::vector<CameraPose> read_camera_path(const std::filesystem::path& path);

}  // namespace shadowlight::app
