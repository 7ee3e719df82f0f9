// Plain words about one object or creature, for any view to lay out.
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

// The name within a sentence, whatever article it came with: "the iron bar". A capitalised name stands alone if it is
// that of the only one.
std::string with_the(std::string_view name, bool is_unique);
// Likewise: "an iron bar".
std::string with_a(std::string_view name, bool is_unique);

// Cut to `most` characters, with dots for what is lost.
std::string shortened(std::string_view text, std::size_t most);

}  // namespace shadowlight::ui
