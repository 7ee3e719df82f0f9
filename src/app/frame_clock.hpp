#pragma once

#include <chrono>

namespace shadowlight {

// Measures frames, and keeps them from coming too fast.
class FrameClock {
public:
    // Begins a frame, and returns the seconds since the last began. A stall counts as one slow frame.
    float tick();
    // The same, stalls and all.
    float last_frame_seconds() const { return last_frame_seconds_; }
    float seconds_into_frame() const;
    // Sleeps for what is left of this frame's share of a second.
    void hold_to(int frames_per_second) const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point frame_start_ = Clock::now();
    float last_frame_seconds_ = 0.0F;
};

}  // namespace shadowlight
