#pragma once

#include <chrono>

namespace shadowlight::app {

// Measures frames, and keeps them from coming too fast.
class FrameClock {
public:
    // Begins a frame, and returns the seconds since the last began. A stall counts as one slow frame.
    float tick();
    // The same, stalls and all.
    float last_frame_seconds() const { return last_frame_seconds_; }
    float seconds_into_frame() const;
    // Sleeps for what is left of this frame's share of a second.
    void limit_rate(int frames_per_second) const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point frame_start_ = Clock::now();
    float last_frame_seconds_ = 0.0F;
};

// Frames a second, as a reading that holds still for long enough to be read.
class FpsCounter {
public:
    // The time from the start of one frame to the start of the next.
    void record(float seconds) {
        constexpr float kReadingSeconds = 0.5F;
        seconds_ += seconds;
        ++frames_;
        if (seconds_ < kReadingSeconds) return;
        reading_ = static_cast<float>(frames_) / seconds_;
        seconds_ = 0.0F;
        frames_ = 0;
    }

    float frames_per_second() const { return reading_; }

private:
    float seconds_ = 0.0F;
    int frames_ = 0;
    float reading_ = 0.0F;
};

}  // namespace shadowlight::app
