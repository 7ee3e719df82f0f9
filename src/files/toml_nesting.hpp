#pragma once

#include <string_view>
#include <utility>

namespace shadowlight {

// No fewer than the levels that a line's dotted keys can open. toml++ limits how deep brackets nest, but not these,
// and it frees a table by recursion.
inline int dots_in(std::string_view line) {
    int dots = 0;
    char last = '\0';
    for (const char byte : line) dots += std::exchange(last, byte) != '.' && byte == '.' ? 1 : 0;
    return dots;
}

}  // namespace shadowlight
