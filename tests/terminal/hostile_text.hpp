// Text that would retitle a terminal's window, clear it, ring it and write backward.
#pragma once

#include <algorithm>
#include <array>

#include "files/unicode.hpp"

namespace shadowlight::terminal {

inline std::array<std::string, 6> hostile_codes() {
    return {"\x1B]0;owned",
            "\a",
            "\x7F",
            files::encode_utf8({U"\x9B", 1}) + "2J",
            files::encode_utf8(std::u32string{0x202E}),
            files::encode_utf8(std::u32string{0x2066})};
}

inline std::string hostile_text() {
    std::string text;
    for (const std::string& code : hostile_codes()) text += code;
    return text;
}

inline bool has_no_hostile_codes(const std::string& output) {
    return std::ranges::none_of(hostile_codes(),
                                [&](const std::string& code) { return output.find(code) != std::string::npos; });
}

}  // namespace shadowlight::terminal
