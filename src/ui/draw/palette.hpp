#pragma once

#include <glm/vec4.hpp>

namespace shadowlight::ui {

using Colour = glm::vec4;  // sRGB and opacity, 0 to 1

// For drawing on the dark.
inline constexpr Colour kChalk{0.88F, 0.84F, 0.74F, 1.0F};
inline constexpr Colour kDust{0.76F, 0.72F, 0.64F, 1.0F};
inline constexpr Colour kAsh{0.62F, 0.59F, 0.52F, 1.0F};
inline constexpr Colour kLamplight{1.0F, 0.83F, 0.52F, 1.0F};
inline constexpr Colour kBlood{0.93F, 0.23F, 0.16F, 1.0F};
inline constexpr Colour kAlarm{1.0F, 0.47F, 0.36F, 1.0F};  // red enough to warn, light enough to read
inline constexpr Colour kColdAir{0.66F, 0.84F, 0.95F, 1.0F};
inline constexpr Colour kSoot{0.0F, 0.0F, 0.0F, 1.0F};

// For drawing on paper.
inline constexpr Colour kPaper{0.80F, 0.72F, 0.56F, 1.0F};
inline constexpr Colour kInk{0.10F, 0.07F, 0.05F, 1.0F};
inline constexpr Colour kFadedInk{0.29F, 0.22F, 0.15F, 1.0F};
inline constexpr Colour kRedInk{0.52F, 0.07F, 0.04F, 1.0F};
inline constexpr Colour kBlueInk{0.06F, 0.17F, 0.33F, 1.0F};
inline constexpr Colour kAirInk{0.04F, 0.33F, 0.62F, 1.0F};
inline constexpr Colour kIvory{0.97F, 0.95F, 0.88F, 1.0F};

constexpr Colour faded(Colour colour, float opacity) { return {colour.x, colour.y, colour.z, colour.w * opacity}; }
constexpr Colour shaded(Colour colour, float light) {
    return {colour.x * light, colour.y * light, colour.z * light, colour.w};
}

}  // namespace shadowlight::ui
