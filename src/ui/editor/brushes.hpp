// What can be painted in a mode, and what each sign is called there.
#pragma once

#include "ui/editor/draft.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// The mode that the draft names. Failing that: for a room, the first that has a plant, and for a map, the first.
const ModeOffer& offer_for(const Lobby& lobby, const Draft& draft);
const Mode& rules_for(const Lobby& lobby, const Draft& draft);

// A sign for each brush: the tiles, then what can be picked up, then the creatures.
std::string brushes_for(const Mode& mode, DraftKind kind);

// "ladder", "belt going north"
std::string name_of_sign(const Mode& mode, char sign);

}  // namespace shadowlight
