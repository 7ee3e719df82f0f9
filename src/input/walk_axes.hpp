#pragma once

#include <vector>

#include "input/input_event.hpp"
#include "settings/action.hpp"

namespace shadowlight::input {

// The walking keys and the stick as one push, for free walking. Times are in seconds.
class WalkAxes {
public:
    // The action is one of the four steps that go by the gaze.
    void press(settings::Control control, settings::Action step, double now);
    void release(settings::Control control);

    // Beyond its dead zone.
    void set_stick(InputVector push) { stick_ = push; }

    // Up is ahead, and its length is at most 1.
    InputVector push(double now) const;

private:
    struct Key {
        settings::Control control;
        settings::Action step;
        double pressed_at;
        bool is_down = true;

        bool counts(double now) const;
    };

    std::vector<Key> keys_;
    InputVector stick_;
};

}  // namespace shadowlight::input
