// The plan of a plant's rooms, in glyphs.
#pragma once

#include "terminal/screens/map_letters.hpp"

namespace shadowlight {

// It is never larger than this.
inline constexpr int kPlanColumns = 23;
inline constexpr int kPlanRows = 15;

// Two glyphs to a room, for what it is and what runs in it, with a stroke for each door.
Print print_plan(const World& world);

std::vector<LetterMeaning> letters_of_plan();

}  // namespace shadowlight
