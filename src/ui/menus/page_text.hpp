#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/prompts.hpp"
#include "rules/mode.hpp"

namespace shadowlight::ui {

// What a page says besides its rows, for a view that cannot draw. Each string is a paragraph, or a line of a table.
struct PageText {
    std::string heading;
    std::vector<std::string> above;    // its rows
    std::vector<std::string> below;    // likewise
    std::optional<std::string> typed;  // so far, on a page whose rows are only a keyboard
};

struct Chapter;

// A heading, and a paragraph for each entry.
void append_chapter_text(const Chapter& chapter, std::vector<std::string>& paragraphs);

// The controls, and the game in a few lines.
std::vector<std::string> help_text(const input::Prompts& prompts, const rules::Mode& mode);

}  // namespace shadowlight::ui
