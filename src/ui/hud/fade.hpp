// Fades, and smooth movement between tiles.
#pragma once

#include <algorithm>
#include <optional>

#include <glm/common.hpp>

namespace shadowlight {

// Something that comes into sight, stays, and goes. All in seconds.
struct Fade {
    float rise = 0.15F;
    float stay = 0.0F;
    float fall = 0.8F;
    float age = 0.0F;  // negative while it waits its turn

    float opacity() const {
        return glm::smoothstep(0.0F, rise, age) * (1.0F - glm::smoothstep(0.0F, fall, age - rise - stay));
    }
    bool is_over() const { return age >= rise + stay + fall; }
    bool is_going() const { return age >= rise + stay; }
    // Starts to go at once, if it has come, and otherwise never does.
    void dismiss() { age = std::max(age, rise + stay + (age < rise ? fall : 0.0F)); }
    void settle() { age = std::max(age, rise); }
};

// It is dropped once it is over.
inline void advance_fade(std::optional<Fade>& fade, float seconds) {
    if (!fade) return;
    fade->age += seconds;
    if (fade->is_over()) fade.reset();
}

// Long enough for a slow reader.
inline float seconds_to_read(std::size_t letters) { return 1.6F + static_cast<float>(letters) / 16.0F; }

}  // namespace shadowlight
