#pragma once

namespace shadowlight {

// Frames a second, as a reading that holds still for long enough to be read.
class FrameMeter {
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

}  // namespace shadowlight
