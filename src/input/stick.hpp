// Turns device events into commands and interface actions.
#pragma once

#include "input/tilt.hpp"

namespace shadowlight {

// The deflection beyond the dead zone, stretched so that its length runs from 0 to 1.
Tilt beyond_dead_zone(Tilt tilt, float dead_zone);

// Makes a button of a stick. It closes well outside the dead zone and opens only near it, so that neither drift nor a
// trembling thumb works it.
class StickSwitch {
public:
    void update(Tilt tilt, float dead_zone, double now);
    bool is_closed() const { return state_ == State::Closed; }

private:
    enum class State { Open, Closing, Closed };

    State state_ = State::Open;
    double closing_since_ = 0.0;
};

}  // namespace shadowlight
