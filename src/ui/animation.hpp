// Fades, and smooth movement between tiles.
#pragma once

#include <glm/common.hpp>

#include <algorithm>
#include <map>
#include <optional>

#include "rules/event.hpp"
#include "ui/draw/geometry.hpp"

namespace shadowlight::ui {

// Something that comes into sight, stays, and goes. All in seconds.
struct Fade {
    float fade_in = 0.15F;
    float hold = 0.0F;
    float fade_out = 0.8F;
    float age = 0.0F;  // negative while it waits its turn

    float opacity() const {
        return glm::smoothstep(0.0F, fade_in, age) * (1.0F - glm::smoothstep(0.0F, fade_out, age - fade_in - hold));
    }
    bool is_over() const { return age >= fade_in + hold + fade_out; }
    bool is_fading_out() const { return age >= fade_in + hold; }
    // Starts to go at once, if it has come, and otherwise never does.
    void dismiss() { age = std::max(age, fade_in + hold + (age < fade_in ? fade_out : 0.0F)); }
    void settle() { age = std::max(age, fade_in); }
};

// It is dropped once it is over.
inline void advance_fade(std::optional<Fade>& fade, float seconds) {
    if (!fade) return;
    fade->age += seconds;
    if (fade->is_over()) fade.reset();
}

// Long enough for a slow reader.
inline float seconds_to_read(std::size_t letters) { return 1.6F + static_cast<float>(letters) / 16.0F; }

// Moves whatever is drawn of a creature smoothly from tile to tile.
class CreatureTweens {
public:
    void present(const rules::Event& event);
    void advance(float seconds);
    void settle() { lags_.clear(); }

    // In tiles.
    Point position_of(const rules::Creature& creature) const;

private:
    std::map<rules::CreatureId, Point> lags_;  // from its tile to where each moving creature is drawn
};

}  // namespace shadowlight::ui
