// Small things in the air. They keep no state: each is a function of the stage's time.
#pragma once

#include "scene/stage.hpp"

namespace shadowlight {

// Motes round the eye, carried `drift` from where they began.
void add_dust(glm::vec3 drift, Stage& stage);
void add_falling_drop(const Drip& drip, Stage& stage);
// A slow sparkle that marks something to pick up.
void add_glint(glm::vec3 position, Stage& stage);

}  // namespace shadowlight
