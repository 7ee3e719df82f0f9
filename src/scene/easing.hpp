#pragma once

#include <glm/glm.hpp>

#include <cmath>

namespace shadowlight::scene {

// Closes 63% of the gap to `goal` every `lag` seconds, at any frame rate.
template <typename T>
T eased(T value, T goal, float lag, float seconds) {
    return goal + (value - goal) * std::exp(-seconds / lag);
}

template <typename T>
void ease(T& value, T goal, float lag, float seconds) {
    value = eased(value, goal, lag, seconds);
}

// The same for degrees, by the shorter way round.
inline void ease_bearing(float& value, float goal, float lag, float seconds) {
    ease(value, value + std::remainder(goal - value, 360.0F), lag, seconds);
}

// 0 at `from` and 1 at `to`, smoothly; either may be the greater.
inline float ramp(float from, float to, float value) {
    return glm::smoothstep(0.0F, 1.0F, (value - from) / (to - from));
}

// Rises to 1 by `peak` and is back at 0 by `end`.
inline float swell(float peak, float end, float seconds) {
    return ramp(0.0F, peak, seconds) * ramp(end, peak, seconds);
}

// As the time since something happened: it never has.
inline constexpr float kLongAgo = 1000.0F;

}  // namespace shadowlight::scene
