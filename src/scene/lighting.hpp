// The flashlight's bounce, the choice of point lights, and a light that the player wears.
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

// A door's slab, which stops the beam as rock does.
struct Shutter {
    glm::vec3 foot{};  // the middle of its lower edge
    glm::vec2 normal{};
};

BeamFall beam_fall(const Lamp& lamp, const CaveShape& cave, std::span<const Shutter> shutters);

// Where the flashlight is the only light, the rules say whether a creature is in it, and not the shape of its body.
void light_by_rules(float lit, Apparition& body, std::span<Particle> particles);

// Keeps the few point lights that matter most on `tiles`, and adds the daylight's.
void choose_glows(Stage& stage, std::span<const Cell> tiles);

}  // namespace shadowlight
