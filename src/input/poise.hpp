// The moves that the player is about to make, for the views to show where they would end.
#pragma once

#include <optional>

#include "rules/world.hpp"

namespace shadowlight {

struct Poise {
    std::optional<Direction> leap;    // the chasm that Leap would try; `leap_toward` says whether it can be crossed
    std::optional<Direction> sprint;  // only while a sprint is armed; `sprint_end` says where it would stop
};

// The chasm beside the player, along a row or a column, that the bearing is not far off. One that can be crossed comes
// before one that is nearer to the bearing.
std::optional<Direction> way_to_leap(const World& world, float bearing);

// The same, but a chasm that the last step by the compass was toward comes first.
std::optional<Direction> way_to_leap(const World& world, std::optional<Direction> last_step, float bearing);

// Of a player whose hands are off the controls.
Poise poise_at_rest(const World& world);

}  // namespace shadowlight
