// The rules measure the beam from the middle of a tile, and the body may stand well off it.
#pragma once

#include <glm/vec2.hpp>

#include "rules/light/beam.hpp"
#include "rules/world.hpp"

namespace shadowlight::input {

// Where the drawn beam comes from and goes.
struct BodyPose {
    glm::vec2 place{};   // in tiles, east and south: the middle of tile (0, 0) is (0.5, 0.5)
    float yaw = 0.0F;    // degrees clockwise from north
    float pitch = 0.0F;  // degrees above level
};

// The tilt that stands for a pitch: one of a few, so that a wandering mouse does not fill the replay.
int tilt_for(const rules::World& world, float pitch);

// The heading and tilt to tell the rules, for a player on `tile`, so that each creature is in the core, in the spill or
// in the dark as it is seen to be. That is the gaze itself, or else the nearest aim that agrees best.
rules::Aim aim_beam(const rules::World& world, Cell tile, const BodyPose& body);

// Whether a Look that covers `swept` would wake a sleeper that the drawn beam missed, as the gaze came round by `turn`
// degrees to where it is.
bool sweeps_untouched_sleeper(const rules::World& world, const rules::Beam& swept, const BodyPose& body, int turn);

}  // namespace shadowlight::input
