// What a mode with objects and stairs adds to the corners of the HUD.
#pragma once

#include <optional>

#include "settings/settings.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/hints/lessons.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// In the bottom right corner: the dice of a blow, and those of a shot with how many are left; or else what there is to
// throw.
void draw_kit(Canvas& canvas, const Situation& situation);

// The stair or the objects that the player stands on, and the control for them.
std::optional<Hint> prompt_underfoot(const Situation& situation, Keymap keymap);

}  // namespace shadowlight
