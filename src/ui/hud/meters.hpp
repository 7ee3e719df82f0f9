// The meters of sanity and of the flashlight, and the counts of what is carried.
#pragma once

namespace shadowlight::ui {

// At a fifth of its full reading, or less, a meter turns red and changes shape.
bool is_critical(int reading, int full);

inline constexpr float kMetersWidth = 262.0F;

}  // namespace shadowlight::ui
