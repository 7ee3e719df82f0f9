#pragma once

#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "settings/control.hpp"

namespace shadowlight::input {

// A request to walk, before it is snapped to the grid.
struct MoveIntent {
    enum class Frame { Gaze, Compass };

    float bearing = 0.0F;  // degrees clockwise from straight ahead, or from north
    Frame frame = Frame::Gaze;
    bool by_stick = false;
    bool sprints = false;
};

struct Intent {
    std::variant<MoveIntent, settings::Action> what;  // the action is never a step
    bool is_repeat = false;
};

// Turns presses and releases into what the player means, at the pace of a walk: taps are kept in order, two steps
// pressed together make a diagonal, and what is held repeats. Times are in seconds.
class IntentQueue {
public:
    void press(settings::Control control, settings::Action action, double now);
    void release(settings::Control control, double now);
    // The walking stick's direction, or nothing when it is at rest.
    void set_stick_move(std::optional<MoveIntent> move_intent, double now);

    // A sprint is armed while its control is held or, if that `latches`, until the walk ends or it is pressed again.
    void press_sprint(settings::Control control, bool latches);
    bool is_sprint_armed() const;
    void end_walk() { is_sprint_latched_ = false; }
    // The walk that the keys or the stick are held for.
    std::optional<MoveIntent> held_move() const;

    // What takes a turn comes at most once in `pace` seconds; what is free comes as soon as it is first in line.
    std::optional<Intent> take(double now, double pace);
    // What was just taken came to nothing, so the next need not wait for it.
    void cancel_wait() { ready_at_ = 0.0; }
    // What was just taken lasts this much longer than a step.
    void prolong_wait(double seconds) { ready_at_ += seconds; }

    // Nothing that is held now repeats until it is pressed again. A sprint stays armed.
    void stop_repeating();
    void stop_repeating(settings::Action action);
    void disarm_sprint();
    // Drops all but the last `count` taps.
    void keep_taps(std::size_t count);

private:
    struct Held {
        settings::Control control;
        settings::Action action;
        double repeats_at;
    };
    // Steps just pressed, which another may yet join.
    struct Chord {
        std::vector<settings::Action> steps;
        double since;
        bool sprints;
    };

    std::vector<settings::Action> held_steps() const;
    void close_chord();
    void add_tap(const Intent& intent);
    std::optional<Intent> take_free_repeat(double now);
    std::optional<Intent> held_repeat(double now) const;

    std::deque<Intent> taps_;
    std::optional<Chord> chord_;
    std::vector<Held> held_;  // oldest first
    std::optional<MoveIntent> stick_move_;
    std::optional<double> stick_repeats_at_;
    std::vector<settings::Control> sprint_keys_;  // that are down
    bool is_sprint_latched_ = false;
    double ready_at_ = 0.0;
    double steady_at_ = 0.0;
};

}  // namespace shadowlight::input
