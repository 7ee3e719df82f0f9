// Turns the player's intents into commands, and stops held keys when something happens.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "input/gaze.hpp"
#include "input/intent_queue.hpp"
#include "input/mode_actions.hpp"
#include "input/steering.hpp"
#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::input {

// True of a climb and of a restart, after which the player stands and faces where the rules have put them.
bool relocates_player(const rules::Event& event);

// Decides when a held key should stop repeating: for a creature that is news, a strike, a new level, a restart, or the
// stirring of what could cause one. A pursuer that comes in and out of sight does not stop a flight.
class RepeatInterrupter {
public:
    // To be called after every `step`, with what it returned.
    bool should_interrupt(const rules::World& world, const rules::Events& events);

private:
    std::map<rules::CreatureId, int> last_turn_known_;
};

// For an action that neither steps nor turns, and so is the same in every view.
std::optional<rules::Command> plain_command_for(const rules::World& world, settings::Action action);

// How long the move that made these events lasts, in steps.
float duration_in_steps(const rules::Events& events);

// Turns what the player means into commands for the world as it stands.
class PlayerInput {
public:
    PlayerInput() = default;
    explicit PlayerInput(const rules::Mode& mode) : aims_manually_(is_aimed_manually(mode)) {}

    IntentQueue& intents() { return intents_; }
    Gaze& gaze() { return gaze_; }
    const Gaze& gaze() const { return gaze_; }

    // Points the beam from the map. Compass steps leave it there for a while, and while a creature is in sight.
    void aim_beam(float bearing, double now);
    void hold_beam(double now) { aimed_at_ = now; }
    void release_beam() { aimed_at_.reset(); }

    void let_waiting_take_stairs(bool does) { waiting_takes_stairs_ = does; }

    void face(int heading);
    // For each frame in which no command may be given.
    void stand_by();

    std::optional<rules::Command> next_command(const rules::World& world, double now, double pace);
    void observe(const rules::World& world, const rules::Events& events);

    MovePreview move_preview(const rules::World& world) const;

private:
    std::optional<rules::Command> command_for(const rules::World& world, const MoveIntent& move_intent, bool is_repeat,
                                              double now);
    std::optional<rules::Command> command_for(const rules::World& world, settings::Action action, double now);
    float bearing_of(const MoveIntent& move_intent) const;
    // To go with a move in that direction. One by the compass turns the player, unless the beam is held.
    int heading_for(const rules::World& world, Direction direction, bool by_compass, double now);
    bool should_stop_before(const rules::World& world, Cell cell);
    std::optional<Direction> chasm_to_leap(const rules::World& world) const;
    std::optional<rules::Command> leap_or_wait(const rules::World& world, settings::Action action, bool is_repeat,
                                               double now);
    std::optional<rules::Command> turn_by(float degrees);
    std::optional<rules::Command> pending_look();
    bool holds_beam(const rules::World& world, double now);

    IntentQueue intents_;
    Gaze gaze_;
    Steering steering_;
    RepeatInterrupter interrupter_;
    std::optional<double> aimed_at_;
    std::deque<int> pending_sweeps_;  // that were drawn while no command could be given, each the other way to the last
    std::optional<Direction> compass_step_;  // the last one tried, unless the beam has been turned since
    double pace_ = 0.0;
    bool aims_manually_ = false;
    bool has_bumped_ = false;
    bool waiting_takes_stairs_ = false;
};

}  // namespace shadowlight::input
