// The player's left hand and what it holds.
// What the left hand does in a plant, `seconds` after it began. Each is modelled in the frame of the eye.
#pragma once

#include <string_view>

#include "cave/modeller.hpp"

namespace shadowlight {

inline constexpr float kHandiworkSeconds = 1.3F;  // of making something

// Where the spanner's head is as it lands, in the frame of the eye.
inline constexpr glm::vec3 kSpannerImpact{0.0F, -0.08F, -0.62F};

// A blow that connects stops dead for a moment, and rebounds. One that does not carries through.
void swing_spanner(const Modeller& view, float seconds, bool connects);
void throw_by_hand(const Modeller& view, float seconds, bool is_flare);
void push_fuse(const Modeller& view, float seconds, bool goes_in);
// `shape` is one of kItemShapes.
void work_on(const Modeller& view, float seconds, std::string_view shape);

}  // namespace shadowlight
