// One tile of a belt, which carries toward -z.
#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

inline constexpr float kBeltTop = 0.04F;

// How it meets the belts round it.
struct BeltJoints {
    bool from_behind = false;
    bool from_left = false;
    bool from_right = false;
    bool goes_on = false;

    bool is_corner() const { return !from_behind && from_left != from_right; }
};

void add_conveyor_frame(const Modeller& model, BeltJoints joints);
// When the band has moved `travel` tiles.
void add_conveyor_band(const Modeller& model, BeltJoints joints, float travel);

}  // namespace shadowlight
