#pragma once

namespace shadowlight {

// The sanity below which each step of madness sets in. The picture and the sound both go by these.
inline constexpr int kSightNarrowsBelow = 75;
inline constexpr int kColourDrainsBelow = 60;
inline constexpr int kHeartPoundsBelow = 50;
inline constexpr int kWallsBreatheBelow = 40;
inline constexpr int kWhispersBelow = 35;
inline constexpr int kFalseShadowsBelow = 25;

}  // namespace shadowlight
