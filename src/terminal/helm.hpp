#pragma once

#include <optional>

#include "rules/command.hpp"
#include "rules/world.hpp"
#include "settings/action.hpp"

namespace shadowlight {

// Turns the actions of play into commands, one key at a time. A terminal cannot tell that a key is held, so what a
// second hand does in the window is a state here.
class Helm {
public:
    // The beam starts held where it has to be aimed with care.
    explicit Helm(const Mode& mode);

    std::optional<Command> command_for(Action action, const World& world);

    // While it is held, steps leave the heading alone.
    bool holds_beam() const { return holds_beam_; }
    void toggle_hold() { holds_beam_ = !holds_beam_; }

    // Makes the next step a turn toward it, by the shorter way. Any other action calls that off.
    void ask_for_facing() { awaits_facing_ = true; }
    bool awaits_facing() const { return awaits_facing_; }

    // Action::Sprint makes the next step a sprint. Any other action calls that off.
    bool awaits_sprint() const { return awaits_sprint_; }

private:
    int heading_for(Direction way, const World& world) const;
    Command leap_or_wait(const World& world) const;

    bool holds_beam_;
    bool awaits_facing_ = false;
    bool awaits_sprint_ = false;
    std::optional<Direction> last_step_;  // unless the beam has been turned since
};

}  // namespace shadowlight
