#pragma once

#include <span>
#include <string_view>

#include "input/poise.hpp"
#include "input/prompts.hpp"
#include "rules/world.hpp"
#include "scene/pose.hpp"
#include "scene/sound/caption.hpp"

namespace shadowlight {

// All that the interface reads from the rest of the game, for one frame.
struct Situation {
    const World& world;
    const Prompts& prompts;
    Pose eye;
    float curtain = 0.0F;    // as Scene::screen_fade
    bool has_ended = false;  // as Scene::has_ended
    std::span<const Caption> captions;
    std::string_view subtitle;
    Poise poise;
};

}  // namespace shadowlight
