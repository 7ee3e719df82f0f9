// Small tools for values that change with time.
#pragma once

#include <algorithm>
#include <cmath>

#include "grid/random.hpp"

namespace shadowlight::audio {

// At an even pace, that would cross from 0 to 1 in `rise` seconds and back in `fall`.
inline float fade_toward(float value, float target, float rise, float fall, float seconds) {
    return std::clamp(target, value - seconds / fall, value + seconds / rise);
}

// 0 at `from`, 1 at `to`, and no further.
inline float inverse_lerp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

inline float random_between(Random& random, float low, float high) {
    constexpr int kSteps = 1 << 16;
    return std::lerp(low, high, static_cast<float>(random.below(kSteps)) / kSteps);
}

// Counts `left` down, and says whether it has run out.
inline bool count_down(float& left, float seconds) {
    left -= seconds;
    return left <= 0.0F;
}

}  // namespace shadowlight::audio
