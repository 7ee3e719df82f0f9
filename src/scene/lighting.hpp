#pragma once

#include <span>

#include "cave/cave_shape.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

inline constexpr std::size_t kMostGlows = 6;

// What comes of the beam's core landing on rock.
struct BeamFall {
    Glow bounce;
    float glare = 0.0F;  // about 1 with the rock an easy distance off
};

BeamFall beam_fall(const Lamp& lamp, const CaveShape& cave);

// Keeps the stage's few glows that tell most on `tiles`, and adds the daylight's.
void choose_glows(Stage& stage, std::span<const Cell> tiles);

}  // namespace shadowlight
