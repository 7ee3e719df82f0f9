#include "app/window/frame_clock.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace shadowlight::app {

float FrameClock::tick() {
    constexpr float kSlowestFrameSeconds = 0.25F;
    const Clock::time_point last_start = std::exchange(frame_start_, Clock::now());
    last_frame_seconds_ = std::chrono::duration<float>(frame_start_ - last_start).count();
    return std::min(last_frame_seconds_, kSlowestFrameSeconds);
}

float FrameClock::seconds_into_frame() const {
    return std::chrono::duration<float>(Clock::now() - frame_start_).count();
}

void FrameClock::limit_rate(int frames_per_second) const {
    std::this_thread::sleep_until(frame_start_ + Clock::duration(std::chrono::seconds(1)) / frames_per_second);
}

}  // namespace shadowlight::app
