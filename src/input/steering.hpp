// Fits a free bearing to the grid: which way a step, a strike or a leap goes.
#pragma once

#include "rules/world.hpp"

namespace shadowlight {

Direction nearest_direction(float bearing);

// True if a step there would meet rock, furniture, something locked or a creature.
bool is_obstructed(const World& world, Cell cell);

// True if a step there would end on spikes that are out.
bool would_be_impaled(const World& world, Cell cell);

// True if a step there would be a blow.
bool would_attack(const World& world, Cell cell);

// True if a step there would move a fuse or break a seam.
bool would_tamper(const World& world, Cell cell);

// The step that strikes the creature nearest to the bearing, of those beside the player and not far off it.
std::optional<Direction> way_to_strike(const World& world, float bearing);

// Picks one of the eight steps for a bearing that may lie between two of them.
class Steering {
public:
    // The nearest direction or, where that is rock, an obstacle or the corner of a chasm, the next nearest if it is
    // plain floor or a bulkhead. Steps of one walk take turns between the two, so that the path follows the bearing.
    Direction choose(const World& world, float bearing);
    void begin_walk() { drift_ = 0.0F; }

private:
    float drift_ = 0.0F;  // how far right of its line the walk has strayed, in tiles
};

}  // namespace shadowlight
