// What is said of gear and objects. It comes from names, effects and numbers, so it suits any item in a mode file.
#pragma once

#include <string>

#include "rules/mode.hpp"

namespace shadowlight {

// "Double speed, until the exit."
std::string use_of(const GearKind& gear);

// Of a boon, for the HUD: "double speed".
std::string boon_in_words(const GearKind& gear);

// What one making of it gives: "a fuse", "3 rivets".
std::string batch_of(const GearKind& gear);

// "cell ×2 and scrap", since no rule gives the plural of any name. Empty if it has no recipe.
std::string recipe_in_words(const Mode& mode, const GearKind& gear);

// "It goes into a battery or a flare."
std::string use_of_part(const Mode& mode, const GearKind& part);

// The first gear with this effect that has a recipe.
const GearKind* craftable_with(const Mode& mode, Effect effect);
inline bool can_make_spares(const Mode& mode) { return craftable_with(mode, Effect::Spare) != nullptr; }

// "Make one from wire ×2.", or how else it is come by.
std::string how_to_make(const Mode& mode, Effect effect);

// "a, b and c"
std::string listed_with(std::string_view conjunction, const std::vector<std::string>& things);

// "1 turn", "9 turns"
std::string counted(int count, std::string_view thing);

}  // namespace shadowlight
