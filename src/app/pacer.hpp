#pragma once

#include "app/theatre.hpp"
#include "input/gaze.hpp"

namespace shadowlight {

// Applies a bot's or a replay's commands at a person's pace, and turns the camera to suit them.
class Pacer {
public:
    explicit Pacer(const World& world);

    // Once a frame.
    void advance(Theatre& theatre, float seconds);
    bool is_due(Theatre& theatre) const;
    Events give(Theatre& theatre, const Command& command, float step_seconds);

    const Gaze& gaze() const { return gaze_; }

private:
    Gaze gaze_;
    float seconds_to_next_;
    float degrees_to_turn_ = 0.0F;
    int given_in_frame_ = 0;
    bool must_face_arrival_ = false;
};

}  // namespace shadowlight
