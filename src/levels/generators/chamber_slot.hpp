// Chambers take turns in the nine slots of one grid, so that a game without end never moves its coordinates.
#pragma once

#include "levels/plan.hpp"

namespace shadowlight::levels {

// Rock between a chamber and its slot's edge: room for a niche, or the passage to a door.
inline constexpr int kChamberSlotMargin = 2;

struct Doorway {
    Cell door;  // in the wall between two slots
    Direction inward = Direction::North;
};

// Where one level's chamber lies. Its entrance is the exit of the level before.
struct ChamberSlot {
    int level_number = 1;
    int grid_side = 0;
    Area area;  // square, with an odd side
    Doorway entrance;
    Doorway exit;
};

ChamberSlot chamber_slot_of(const ChamberPlan& plan, std::uint64_t seed, int level_number);

}  // namespace shadowlight::levels
