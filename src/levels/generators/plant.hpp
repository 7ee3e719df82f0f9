// The works mode's generator: builds each room of a layout, and joins them into a plant.
#pragma once

#include "levels/generators/plant_layout.hpp"
#include "levels/plan.hpp"

namespace shadowlight::levels {

// The plot's room, kRoomSide square, with its doors, its creatures, and perhaps new cracks in its floor. A crack cuts
// nothing off. The hub, and a room that the player drew, get none; and the hub gets no creatures but those drawn in it.
Level make_room(const Plot& plot, const PlantPlan& plan, Random& random);

// A plant in which the lift, every generator and the plan's least number of seams can be reached with no fuse. Only
// its hub has been entered. Throws std::runtime_error if the plan's templates cannot make one.
Level build_plant(const LevelPlan& plan, Random& random);

}  // namespace shadowlight::levels
