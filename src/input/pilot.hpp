#pragma once

#include <deque>
#include <optional>

#include "input/alarm.hpp"
#include "input/gaze.hpp"
#include "input/intents.hpp"
#include "input/poise.hpp"
#include "input/repertoire.hpp"
#include "input/steering.hpp"
#include "rules/command.hpp"

namespace shadowlight {

// For an action that neither steps nor turns, and so is the same in every view.
std::optional<Command> plain_command_for(const World& world, Action action);

// How long the move that made these events lasts, in steps.
float steps_in(const Events& events);

// Turns what the player means into commands for the world as it stands.
class Pilot {
public:
    Pilot() = default;
    explicit Pilot(const Mode& mode) : aims_with_care_(is_aimed_with_care(mode)) {}

    Intents& intents() { return intents_; }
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

    std::optional<Command> next_command(const World& world, double now, double pace);
    void observe(const World& world, const Events& events);

    Poise poise(const World& world) const;

private:
    std::optional<Command> command_for(const World& world, const Stride& stride, bool is_repeat, double now);
    std::optional<Command> command_for(const World& world, Action action, double now);
    float bearing_of(const Stride& stride) const;
    // To go with a move in that direction. One by the compass turns the player, unless the beam is held.
    int heading_for(const World& world, Direction direction, bool by_compass, double now);
    bool holds_back_from(const World& world, Cell cell);
    std::optional<Direction> chasm_to_leap(const World& world) const;
    std::optional<Command> leap_or_wait(const World& world, Action action, bool is_repeat, double now);
    std::optional<Command> strike(const World& world);
    std::optional<Command> turn_by(float degrees);
    std::optional<Command> untold_look();
    bool holds_beam(const World& world, double now);

    Intents intents_;
    Gaze gaze_;
    Steering steering_;
    Alarm alarm_;
    std::optional<double> aimed_at_;
    std::deque<int> untold_sweeps_;  // that were drawn while no command could be given, each the other way to the last
    std::optional<Direction> compass_step_;  // the last one tried, unless the beam has been turned since
    double pace_ = 0.0;
    bool aims_with_care_ = false;
    bool has_bumped_ = false;
    bool waiting_takes_stairs_ = false;
};

}  // namespace shadowlight
