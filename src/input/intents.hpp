#pragma once

#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "settings/control.hpp"

namespace shadowlight {

// A wish to walk, before the grid has had its say.
struct Stride {
    enum class Frame { Gaze, Compass };

    float bearing = 0.0F;  // degrees clockwise from straight ahead, or from north
    Frame frame = Frame::Gaze;
    bool by_stick = false;
};

struct Intent {
    std::variant<Stride, Action> wish;  // the action is never a step
    bool is_repeat = false;
};

// Turns presses and releases into what the player means, at the pace of a walk: taps are kept in order, two steps
// pressed together make a diagonal, and what is held repeats. Times are in seconds.
class Intents {
public:
    void press(Control control, Action action, double now);
    void release(Control control, double now);
    // The walking stick's lean, or nothing when it is at rest.
    void lean(std::optional<Stride> stride, double now);

    // What takes a turn comes at most once in `pace` seconds; what is free comes as soon as it is first in line.
    std::optional<Intent> take(double now, double pace);
    // What was just taken came to nothing, so the next need not wait for it.
    void cancel_wait() { ready_at_ = 0.0; }

    // Nothing that is held now repeats until it is pressed again.
    void stop_repeating();
    // Drops all but the last `count` taps.
    void keep_taps(std::size_t count);

private:
    struct Held {
        Control control;
        Action action;
        double repeats_at;
    };
    // Steps just pressed, which another may yet join.
    struct Chord {
        std::vector<Action> steps;
        double since;
    };

    void close_chord();
    void add_tap(const Intent& intent);
    std::optional<Intent> take_free_repeat(double now);
    std::optional<Intent> held_turn_taker(double now) const;

    std::deque<Intent> taps_;
    std::optional<Chord> chord_;
    std::vector<Held> held_;  // oldest first
    std::optional<Stride> lean_;
    std::optional<double> lean_repeats_at_;
    double ready_at_ = 0.0;
    double steady_at_ = 0.0;
};

}  // namespace shadowlight
