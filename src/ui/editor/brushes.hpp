// What can be painted in a mode, and what each sign is called there.
#pragma once

#include <vector>

#include "ui/editor/draft.hpp"
#include "ui/editor/tools.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// The mode that the draft names. Failing that: for a room, the first that has a plant, and for a map, the first.
const ModeOffer& offer_for(const Lobby& lobby, const Draft& draft);
const Mode& rules_for(const Lobby& lobby, const Draft& draft);

// The tiles, then what can be picked up, then the creatures, then the objects.
std::vector<Brush> brushes_for(const Mode& mode, DraftKind kind);
// "ladder", "belt going north"
std::string name_of_brush(const Mode& mode, const Brush& brush);

}  // namespace shadowlight
