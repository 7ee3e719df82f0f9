// The works mode's generator: builds each room of a layout, and joins them into a plant.
#pragma once

#include "levels/plant/plant_layout.hpp"

namespace shadowlight {

// The plot's room, kRoomSide square, with its doors, its creatures, and perhaps new cracks in its floor. A crack cuts
// nothing off. The hub, and a room that the player drew, get none; and the hub gets no creatures but those drawn in it.
Level make_room(const Plot& plot, const PlantPlan& plan, Random& random);

}  // namespace shadowlight
