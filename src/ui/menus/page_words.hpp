#pragma once

#include <optional>
#include <string>
#include <vector>

namespace shadowlight {

// What a page says besides its rows, for a view that cannot draw. Each string is a paragraph, or a line of a table.
struct PageWords {
    std::string heading;
    std::vector<std::string> above;    // its rows
    std::vector<std::string> below;    // likewise
    std::optional<std::string> typed;  // so far, on a page whose rows are only a keyboard
};

struct Chapter;
struct Mode;
struct Prompts;

// A heading, and a paragraph for each entry.
void add_in_words(const Chapter& chapter, std::vector<std::string>& paragraphs);

// The controls, and the game in a few lines.
std::vector<std::string> help_in_words(const Prompts& prompts, const Mode& mode);

}  // namespace shadowlight
