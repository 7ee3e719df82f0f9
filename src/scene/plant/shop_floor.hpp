// How the things on a plant's tiles are laid out. It is all worked out from the tiles round them and the seed.
#pragma once

#include "levels/level.hpp"
#include "scene/models/conveyor.hpp"
#include "scene/models/machines.hpp"

namespace shadowlight {

struct PlacedMachine {
    const MachineKind* kind = nullptr;
    MachineSection section;
    float bearing = 0.0F;
};

// For an obstacle. Those in a row are parts of long machines, and most in one room are of one set.
PlacedMachine machine_at(const Level& level, Cell cell, std::uint64_t seed);

BeltJoints joints_of_belt(const Level& level, Cell belt);

// The way that a switch or a machine faces: away from a wall, or else toward the most room to stand.
float bearing_to_open_floor(const Level& level, Cell cell);

// The way through a bulkhead or a shutter, which may be one of a row.
float bearing_through_row(const Level& level, Cell cell);

}  // namespace shadowlight
