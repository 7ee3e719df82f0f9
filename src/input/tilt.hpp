// What the input devices report.
#pragma once

#include <cmath>
#include <numbers>

namespace shadowlight {

inline constexpr float kDegreesPerRadian = 180.0F / std::numbers::pi_v<float>;

// A stick's deflection or a pointer's travel: x to the right and y down, as on the screen and on the map.
struct Tilt {
    float x = 0.0F;
    float y = 0.0F;

    float length() const { return std::hypot(x, y); }
    // In degrees clockwise from straight up.
    float bearing() const { return std::atan2(x, -y) * kDegreesPerRadian; }
};

// The shorter way round from one bearing to another: -180 to 180 degrees.
inline float turn_between(float from, float to) { return std::remainder(to - from, 360.0F); }

}  // namespace shadowlight
