// Chambers take turns in the nine berths of one grid, so that a game without end never moves its coordinates.
#pragma once

#include "levels/plan.hpp"

namespace shadowlight {

// Rock between a chamber and its berth's edge: room for a niche, or the throat of a door.
inline constexpr int kBerthMargin = 2;

struct Doorway {
    Cell door;  // in the wall between two berths
    Direction inward = Direction::North;
};

// Where one level's chamber lies. Its entrance is the exit of the level before.
struct Berth {
    int level_number = 1;
    int grid_side = 0;
    Area area;  // square, with an odd side
    Doorway entrance;
    Doorway exit;
};

Berth berth_of(const ChamberPlan& plan, std::uint64_t seed, int level_number);

}  // namespace shadowlight
