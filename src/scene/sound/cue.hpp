#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "rules/world.hpp"
#include "scene/sound/acoustics.hpp"
#include "scene/sound/sounds.hpp"

namespace shadowlight {

// A request to play a sound. With no place and no bearing, it is heard in the player's head.
struct Cue {
    Sound sound;
    std::string_view folder;             // for a call, the creature's voice
    std::optional<glm::vec2> place;      // it travels from here through the cave
    std::optional<CreatureId> creature;  // and its place follows this creature
    std::optional<float> bearing;        // or it is at the player's ear, this many degrees clockwise from north
    int source = 0;                      // tells apart things that make one sound at once, and are not creatures
    Medium medium = Medium::Air;
    float gain = 1.0F;
    float pitch = 1.0F;
    float delay = 0.0F;  // in seconds
    bool through_pause = false;
};

}  // namespace shadowlight
