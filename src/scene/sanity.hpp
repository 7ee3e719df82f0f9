#pragma once

#include "rules/combat/stats.hpp"
#include "scene/easing.hpp"

namespace shadowlight::scene {

// The player's sanity, in a hundred of the mode's full.
inline int sanity_percent(const rules::World& world) {
    return 100 * world.player.sanity / rules::full_sanity_of(world);
}

// From 0 to 1: how much their hands shake.
inline float fear_of(const rules::World& world) { return ramp(60.0F, 0.0F, static_cast<float>(sanity_percent(world))); }

// The percentage below which each effect of low sanity sets in. The picture and the sound both go by these.
inline constexpr int kSightNarrowsBelow = 75;
inline constexpr int kColourDrainsBelow = 60;
inline constexpr int kHeartPoundsBelow = 50;
inline constexpr int kWallsBreatheBelow = 40;
inline constexpr int kWhispersBelow = 35;
inline constexpr int kFalseShadowsBelow = 25;

}  // namespace shadowlight::scene
