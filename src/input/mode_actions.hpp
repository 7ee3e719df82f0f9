// What a mode makes of the controls.
#pragma once

#include "rules/command.hpp"
#include "rules/world.hpp"
#include "settings/settings.hpp"

namespace shadowlight::input {

// False for an action that can do nothing in this mode.
bool is_action_available(const rules::Mode& mode, settings::Action action);

// What the control does for a player who has these moves. Each takes over a control that it shares with its host; and
// where WorksContext sprints, a step with WorksContext is still a step, unless the player has bound it to something
// else.
std::optional<settings::Action> resolve_action(const rules::MoveRules& moves, const settings::ControlSettings& settings,
                                               settings::InputContext context, settings::Control control,
                                               char32_t typed = 0);

// The way that the stair under the player goes, if there is one that leads anywhere.
std::optional<rules::Climb> stair_underfoot(const rules::World& world);

// A roguelike's player expects to wait on a stair. For anyone else, it saves a key.
constexpr bool waiting_takes_stairs(settings::Keymap keymap, settings::InputDevice device) {
    return keymap != settings::Keymap::Roguelike || device == settings::InputDevice::Gamepad;
}

// Where the light cannot be put out, where it points is the game: only the player may turn it, and the rules are told
// of a turn as it is drawn.
inline bool is_aimed_manually(const rules::Mode& mode) { return !mode.beam.switches_off; }

}  // namespace shadowlight::input
