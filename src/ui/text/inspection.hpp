// Plain words about one item or creature, for any view to lay out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::ui {

struct Fact {
    std::string label;  // "Damage"
    std::string value;  // "2d6"
};

// Its text may come from a player's file: of any length, and in any script.
struct Inspection {
    std::string title;
    std::string summary;
    std::vector<Fact> facts;
    std::vector<std::string> paragraphs;
};

// The text's lines run together, but for where a blank one parts them.
std::vector<std::string> paragraphs_of(std::string_view text);

// Cut to `most` characters, with dots for what is lost.
std::string shortened(std::string_view text, std::size_t most);

}  // namespace shadowlight::ui
