#pragma once

#include <optional>
#include <string>

namespace shadowlight {

inline constexpr float kCaptionSeconds = 3.5F;

// A sound, in words.
struct Caption {
    std::string text;
    float age = 0.0F;                // in seconds; it goes at kCaptionSeconds
    std::optional<float> direction;  // degrees clockwise from where the listener faces, -180 to 180
};

}  // namespace shadowlight
