#pragma once

#include <optional>
#include <string>
#include <vector>

namespace shadowlight::ui {

// What a page says besides its rows, for a view that cannot draw. Each string is a paragraph, or a line of a table.
struct PageText {
    std::string heading;
    std::vector<std::string> above;    // its rows
    std::vector<std::string> below;    // likewise
    std::optional<std::string> typed;  // so far, on a page whose rows are only a keyboard
};

}  // namespace shadowlight::ui
