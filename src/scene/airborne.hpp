// Small things in the air. They keep no state: each is a function of the stage's time.
#pragma once

#include "scene/stage.hpp"

namespace shadowlight {

inline constexpr float kRockfallSeconds = 1.8F;

// Motes round the eye, carried `drift` from where they began and drawn out by the `wind`.
void add_dust(glm::vec3 drift, glm::vec2 wind, Stage& stage);
// A cloud and falling stones, `seconds` after a blow.
void add_rockfall(glm::vec2 place, float force, float seconds, Scenery scenery, Stage& stage);
void add_falling_drop(const Drip& drip, Stage& stage);
// A slow sparkle that marks something to pick up.
void add_glint(glm::vec3 position, Stage& stage);

}  // namespace shadowlight
