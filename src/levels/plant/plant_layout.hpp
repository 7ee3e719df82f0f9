// Which room goes where in a plant, and which doors join them.
#pragma once

#include "levels/plant/room_pattern.hpp"

namespace shadowlight {

struct Plot {
    const RoomPattern* pattern = nullptr;  // none where the rock is left solid
    BayRole role = BayRole::Branch;
    DoorSet doors;
    int depth = 0;  // in rooms from the hub, by the way that it was reached
};

// The hub, the path, and a branch from each drawn door that is left over and has solid rock behind it. Some branch
// rooms are then given the generators. Nothing if the patterns, which must outlive the result, did not fit this time.
std::optional<Grid<Plot>> lay_out_plant(const PlantPlan& plan, const std::vector<RoomPattern>& patterns,
                                        Random& random);

}  // namespace shadowlight
