// The handbook's chapters on a mode that descends and fights.
#pragma once

#include "ui/menus/handbook.hpp"

namespace shadowlight {

// What to do, in a sentence. It gives no number of floors, since a game on a player's map has only one.
std::string goal_of_descent(const Mode& mode);

// How often a blow lands, in the light and out of it.
std::string odds_in_words();

Chapter chapter_on_descent(const Mode& mode);
Chapter chapter_on_fighting();
// An entry for each use that the mode's objects have.
Chapter chapter_on_objects(const Mode& mode);

// Short enough for one entry, however long its description.
std::string words_on_fighter(const CreatureKind& kind);

void add_advice_on_fighting(const Mode& mode, std::vector<Plate>& advice);

}  // namespace shadowlight
