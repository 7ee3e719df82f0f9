#include "scene/plant/closures.hpp"

#include "cave/halls.hpp"
#include "cave/space.hpp"
#include "scene/airborne.hpp"
#include "scene/easing.hpp"
#include "scene/models/bulkhead.hpp"
#include "scene/models/weathering.hpp"
#include "scene/plant/shop_floor.hpp"

namespace shadowlight {
namespace {

// However fast the player comes, the way is clear when their head gets there.
float made_way(Cell cell, const Stage& stage) {
    return ramp(0.7F, 0.3F, glm::distance(plan_of(stage.eye.position), middle_of(cell)));
}

}  // namespace

void stage_bulkhead(Cell door, float seconds, Stage& stage) {
    static const Mesh leaf = weathered_part(add_bulkhead_leaf);
    static const Mesh wheel = weathered_part(add_bulkhead_wheel);
    const bool is_open = stage.level->tile_at(door) == Tile::OpenBulkhead;
    const float slid =
        is_open ? std::max(ramp(kBulkheadUnlatchSeconds, kBulkheadOpenSeconds, seconds), made_way(door, stage)) : 0.0F;
    const float spun = is_open ? 300.0F * ramp(0.0F, 2.0F * kBulkheadUnlatchSeconds, seconds) : 0.0F;
    const Modeller doorway = on_tile(stage.moving, door).turned(bearing_through_row(*stage.level, door));
    const Modeller place = doorway.at({kBulkheadSlide * slid, 0.0F, 0.0F});
    add_part(leaf, place, stage.eye.position, stage.moving);
    if (slid >= 1.0F) return;
    for (const float bearing : {0.0F, 180.0F})
        add_part(wheel, place.turned(bearing).at(kBulkheadHub).rolled(spun), stage.eye.position, stage.moving);
    add_sifting_dust(doorway.place_of(kHallLintel * kUp), swell(0.2F, 1.0F, slid), stage);
}

void stage_shutter(Cell shutter, float seconds, Stage& stage) {
    const bool is_open = stage.level->tile_at(shutter) == Tile::OpenShutter;
    const float raised = is_open ? std::max(ramp(0.0F, kShutterRiseSeconds, seconds), made_way(shutter, stage)) : 0.0F;
    const Modeller way = on_tile(stage.moving, shutter).turned(bearing_through_row(*stage.level, shutter));
    add_shutter_lattice(way, raised);
    add_sifting_dust(way.place_of(kHallLintel * kUp), swell(0.2F, 1.0F, raised), stage);
}

}  // namespace shadowlight
