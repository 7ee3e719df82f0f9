// A creature as it is drawn: its pose, size and tint.
#pragma once

#include <optional>
#include <string>

#include "scene/stage.hpp"

namespace shadowlight {

// What marks one kind from another of the same shape. Each is a hue of about unit brightness.
struct Tint {
    glm::vec3 hide;
    glm::vec3 eyes;
};

// How many poses there are for light to catch a creature in, from the most patient to the most dreadful.
inline constexpr int kAttitudes = 6;
// How far down a chasm a figure is lost to sight, in tiles.
inline constexpr float kDepthOfDarkness = 4.0F;

// A creature's place and bearing at one moment. The shares run from 0 to 1.
struct Figure {
    std::string shape = "shadow";
    glm::vec2 place{};
    float facing = 0.0F;
    float time = 0.0F;   // its own clock, so that no two sway together
    float steps = 0.0F;  // taken so far, with the fraction
    float pace = 0.0F;
    float alert = 0.0F;
    float wind_up = 0.0F;
    float strike = 0.0F;
    float cower = 0.0F;
    float seep = 0.0F;  // leaning out of a wall
    float sleep = 0.0F;
    float burn = 0.0F;
    float decay = 0.0F;
    float fall = 0.0F;    // slain: 1 once it lies still
    float buried = 0.0F;  // how much of it is under the floor
    float blood = 0.0F;   // the player's, on it
    float lit = 0.0F;     // 1 while the rules have the beam, a lamp or a flare on it
    float wounds = 0.0F;  // the share of its health that it has lost
    float spurt = 0.0F;   // how far the blood of its latest wound has flown; 1 once it has landed
    float rage = 0.0F;
    float roar = 0.0F;
    float lean = 0.0F;      // degrees to its right
    float keel = 0.0F;      // degrees backward
    float altitude = 0.0F;  // tiles above the floor, or below it in a chasm
    float range = 0.0F;     // tiles ahead that it aims, or has shot
    float shot = 0.0F;      // how far through the firing of one
    int attitude = 0;
    float stature = 1.0F;
    std::optional<Tint> tint;
};

// Puts its body, eyes and smoke in the render list.
void stage_figure(const Figure& figure, Stage& stage);

}  // namespace shadowlight
