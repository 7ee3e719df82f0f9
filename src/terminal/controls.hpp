// What keystrokes mean: the bindings of the window's map, and a few keys to stand in for its mouse.
#pragma once

#include <optional>

#include "input/prompts.hpp"
#include "rules/command.hpp"
#include "rules/world.hpp"
#include "settings/action.hpp"
#include "terminal/keystrokes.hpp"

namespace shadowlight::terminal {

// These have no Action. Each gives way to any binding of its key in play.
inline constexpr Keystroke kFaceKey = U';';      // and then a step: turns that way without moving
inline constexpr Keystroke kHoldBeamKey = U'/';  // whether steps leave the heading alone
inline constexpr Keystroke kHistoryKey = U'\\';

// Works on any screen on which nothing is being typed, whatever the keymap.
inline constexpr Keystroke kQuitKey = U'Q';

std::optional<settings::Control> control_of(Keystroke key);

// `context` is Map or Menu.
std::optional<settings::Action> action_of(Keystroke key, const settings::ControlSettings& controls,
                                          settings::InputContext context, const input::ActionSet& actions = {});

// Nothing for an action that is not a step by the compass.
std::optional<Direction> compass_step_of(settings::Action action);

// The keys as they are typed, with the help in `first_person_help`.
input::Prompts terminal_prompts(const settings::ControlSettings& controls);

// Turns the actions of play into commands, one key at a time. A terminal cannot tell that a key is held, so what a
// second hand does in the window is a state here.
class TextController {
public:
    // The beam starts held where it has to be aimed with care.
    explicit TextController(const rules::Mode& mode);

    std::optional<rules::Command> command_for(settings::Action action, const rules::World& world);

    // While it is held, steps leave the heading alone.
    bool holds_beam() const { return holds_beam_; }
    void toggle_hold() { holds_beam_ = !holds_beam_; }

    // Makes the next step a turn toward it, by the shorter way. Any other action calls that off.
    void ask_for_facing() { awaits_facing_ = true; }
    bool awaits_facing() const { return awaits_facing_; }

    // Action::Sprint makes the next step a sprint. Any other action calls that off.
    bool awaits_sprint() const { return awaits_sprint_; }

private:
    int heading_for(Direction way, const rules::World& world) const;
    rules::Command leap_or_wait(const rules::World& world) const;

    bool holds_beam_;
    bool awaits_facing_ = false;
    bool awaits_sprint_ = false;
    std::optional<Direction> last_step_;  // unless the beam has been turned since
};

}  // namespace shadowlight::terminal
