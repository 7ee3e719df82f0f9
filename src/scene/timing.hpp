#pragma once

namespace shadowlight {

// How long the set pieces last, in seconds. A climb changes level half way, in the dark.
inline constexpr float kOpeningSeconds = 6.0F;
inline constexpr float kClimbSeconds = 2.4F;
inline constexpr float kDeathSeconds = 4.0F;
inline constexpr float kEscapeSeconds = 6.0F;

}  // namespace shadowlight
