#include "scene/plant/installations.hpp"

#include "scene/models/bulkhead.hpp"
#include "scene/models/lift_cage.hpp"
#include "scene/models/scrap_heap.hpp"
#include "scene/models/switchgear.hpp"
#include "scene/models/weathering.hpp"
#include "scene/plant/shop_floor.hpp"

namespace shadowlight {
namespace {

void add_new_installation(const Level& level, Cell cell, std::uint64_t seed, const Modeller& model) {
    const Tile tile = level.tile_at(cell);
    Dice dice(cell, seed);
    if (is_belt(tile))
        return add_conveyor_frame(model.turned(static_cast<float>(heading_of(direction_of_belt(tile)))),
                                  joints_of_belt(level, cell));
    switch (tile) {
        case Tile::Obstacle: {
            const PlacedMachine machine = machine_at(level, cell, seed);
            return machine.kind->add(model.turned(machine.bearing), machine.section, dice);
        }
        case Tile::Decoration: return add_plant_litter(model, dice);
        case Tile::Seam: return add_scrap_heap(model, dice);
        case Tile::Switch:
        case Tile::ThrownSwitch: return add_switch_cabinet(model.turned(bearing_to_open_floor(level, cell)));
        case Tile::Generator:
        case Tile::RunningGenerator: return add_generator_body(model.turned(bearing_to_open_floor(level, cell)));
        case Tile::Bulkhead:
        case Tile::OpenBulkhead: return add_bulkhead_frame(model.turned(bearing_through_row(level, cell)));
        case Tile::Shutter:
        case Tile::OpenShutter: return add_shutter_frame(model.turned(bearing_through_row(level, cell)));
        case Tile::Lift: return add_lift_headframe(model);
        default: break;
    }
}

bool has_installation(const Level& level, Cell cell) {
    return is_of_plant(level.tile_at(cell)) || level.scenery == Scenery::Plant;
}

}  // namespace

void add_installation(const Level& level, Cell cell, std::uint64_t seed, Mesh& mesh) {
    if (!has_installation(level, cell)) return;
    Mesh clean;
    add_new_installation(level, cell, seed, on_tile(clean, cell));
    add_weathered(clean, mesh);
}

std::uint64_t signature_of_installation(const Level& level, Cell cell, std::uint64_t seed) {
    const Tile tile = level.tile_at(cell);
    if (!has_installation(level, cell) || tile == Tile::Floor) return 0;
    std::uint64_t signature = 0;
    const auto note = [&](auto detail) { signature = scramble(signature + static_cast<std::uint64_t>(detail)); };
    if (tile == Tile::Obstacle) {
        const PlacedMachine machine = machine_at(level, cell, seed);
        note(reinterpret_cast<std::uintptr_t>(machine.kind));
        note(machine.section.is_first);
        note(machine.section.is_last);
        note(machine.bearing);
    } else {
        note(bearing_to_open_floor(level, cell));
        for (const Direction side : kStraightDirections) note(level.tile_at(cell + side));
    }
    return signature;
}

}  // namespace shadowlight
