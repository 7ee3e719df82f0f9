// The handbook's chapters on a plant, and on the moves that are made in one.
#pragma once

#include "ui/menus/handbook.hpp"

namespace shadowlight {

// What to do, in a sentence.
std::string goal_of_plant(const Mode& mode);

Chapter chapter_on_lift(const Mode& mode);
Chapter chapter_on_power(const Mode& mode);
// It has no entries where the player can only walk.
Chapter chapter_on_moves(const Mode& mode);
Chapter chapter_on_striking(const Mode& mode);

// How to live with it, if its ways are those of a plant's creature; or else nothing.
std::string ways_in_plant(const CreatureKind& kind);

// For the help.
Chapter advice_on_plant(const Mode& mode);

}  // namespace shadowlight
