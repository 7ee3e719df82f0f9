#pragma once

#include <array>
#include <string>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight {

struct RelicStory {
    std::string name;                // "a swollen notebook"
    std::vector<std::string> lines;  // its tape, a subtitle at a time
};

struct EndingStory {
    int relics = 0;  // the fewest found that earn it
    std::string title;
    std::string text;
};

// The words of a mode, read from assets/story/.
struct Story {
    std::string opening;
    std::vector<std::string> level_names;
    std::array<RelicStory, kRelicCount> relics;  // indexed by Relic
    std::vector<std::string> key_lines;
    std::vector<std::string> battery_lines;
    std::vector<EndingStory> escapes;  // fewest relics first
    EndingStory death;
};

}  // namespace shadowlight
