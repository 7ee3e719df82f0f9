// What is said of gear. All of it comes from the name, the effect and the numbers, so it suits any item in a mode file.
#pragma once

#include <string>

#include "rules/mode.hpp"

namespace shadowlight {

// "Double speed, until the exit."
std::string use_of(const GearKind& gear);

// Of a boon, for the HUD: "double speed".
std::string boon_in_words(const GearKind& gear);

// "1 turn", "9 turns"
std::string counted(int count, std::string_view thing);

}  // namespace shadowlight
