// Making creatures, and choosing where they appear.
#pragma once

#include "rules/world.hpp"

namespace shadowlight {

// No creature jumps of its own accord to this many steps from the player, or fewer.
inline constexpr int kLeastJumpClearance = 5;

// The floor's haunts that no solid creature stands on. A draw searches neither the level nor the creatures.
class FreeHaunts {
public:
    // The world must outlive it.
    explicit FreeHaunts(World& world);

    // A random one that is more than `clearance` steps from the player.
    std::optional<Cell> draw_beyond(int clearance);
    // For a jump: beyond the mode's clearance if there is one, and always beyond the least.
    std::optional<Cell> draw_landing_place();

    // A solid creature has moved.
    void move(Cell from, Cell to);

private:
    int first_haunt_from(Cell cell) const;
    std::optional<int> haunt_at(Cell cell) const;

    World& world_;
    std::vector<int> taken_;  // indices into the haunts, in order: one for each creature
};

}  // namespace shadowlight
