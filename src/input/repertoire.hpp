// What a mode makes of the controls.
#pragma once

#include "rules/command.hpp"
#include "rules/world.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// False for an action that can do nothing in this mode.
bool has_use_for(const Mode& mode, Action action);

// What the control does for a player who has these moves. Each takes over a control that it shares with its host; and
// where Shift sprints, a step with Shift is still a step, unless the player has bound it to something else.
std::optional<Action> action_with(const MoveRules& moves, const ControlSettings& settings, InputContext context,
                                  Control control, char32_t typed = 0);

// The way that the stair under the player goes, if there is one that leads anywhere.
std::optional<Climb> stair_underfoot(const World& world);

// A roguelike's player expects to wait on a stair. For anyone else, it saves a key.
constexpr bool waiting_takes_stairs(Keymap keymap, InputDevice device) {
    return keymap != Keymap::Roguelike || device == InputDevice::Gamepad;
}

// Where the light cannot be put out, where it points is the game: only the player may turn it, and the rules are told
// of a turn as it is drawn.
inline bool is_aimed_with_care(const Mode& mode) { return !mode.beam.switches_off; }

}  // namespace shadowlight
