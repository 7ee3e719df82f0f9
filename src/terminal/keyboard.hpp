// What keystrokes mean: the bindings of the window's map, and a few keys to stand in for its mouse.
#pragma once

#include "input/prompts.hpp"
#include "terminal/keystroke.hpp"

namespace shadowlight {

// These have no Action. Each gives way to any binding of its key in play.
inline constexpr Keystroke kFaceKey = U';';      // and then a step: turns that way without moving
inline constexpr Keystroke kHoldBeamKey = U'/';  // whether steps leave the heading alone
inline constexpr Keystroke kHistoryKey = U'\\';

// Works on any screen on which nothing is being typed, whatever the keymap.
inline constexpr Keystroke kQuitKey = U'Q';

std::optional<Control> control_of(Keystroke key);

// `context` is Map or Menu.
std::optional<Action> action_of(Keystroke key, const ControlSettings& controls, InputContext context,
                                const MoveRules& moves = {});

// Nothing for an action that is not a step by the compass.
std::optional<Direction> compass_step_of(Action action);

// The keys as they are typed, with the help in `first_person_help`.
Prompts terminal_prompts(const ControlSettings& controls);

}  // namespace shadowlight
