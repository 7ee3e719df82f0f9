// The HUD's defences, weapons and things to throw, and the prompt for what is underfoot.
#pragma once

#include <optional>

#include "settings/settings.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"
#include "ui/hints/hint_rules.hpp"

namespace shadowlight::ui {

// Whether the player carries any defence.
bool has_defences(const rules::World& world);

// Its sketch, ringed if it is the first to be used, and how many there are if more than one.
void draw_stack(Canvas& canvas, const rules::GearKind& gear, int count, Point at, bool is_first);

// In the bottom right corner: the defences held, from the first to be used to the last.
void draw_defences(Canvas& canvas, const FrameState& frame_state);

// What a mode with objects and stairs adds to the corners of the HUD.

// In the bottom right corner: the dice of a blow, and those of a shot with how many are left; or else what there is to
// throw.
void draw_weapons(Canvas& canvas, const FrameState& frame_state);

// The stair or the objects that the player stands on, and the control for them.
std::optional<Hint> prompt_underfoot(const FrameState& frame_state, settings::Keymap keymap);

}  // namespace shadowlight::ui
