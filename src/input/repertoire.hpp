// What a mode makes of the controls.
#pragma once

#include "rules/mode.hpp"
#include "settings/action.hpp"

namespace shadowlight {

// False for an action that can do nothing in this mode.
bool has_use_for(const Mode& mode, Action action);

// Where the light cannot be put out, where it points is the game: only the player may turn it, and the rules are told
// of a turn as it is drawn.
inline bool is_aimed_with_care(const Mode& mode) { return !mode.beam.switches_off; }

}  // namespace shadowlight
