// Making creatures, and choosing where they appear.
#pragma once

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

// No creature jumps of its own accord to this many steps from the player, or fewer.
inline constexpr int kMinJumpClearance = 5;

// The floor's spawn cells that no solid creature stands on. A draw searches neither the level nor the creatures.
class FreeSpawnCells {
public:
    // The world must outlive it.
    explicit FreeSpawnCells(World& world);

    // A random one that is more than `clearance` steps from the player.
    std::optional<Cell> pick_beyond(int clearance);
    // For a jump: beyond the mode's clearance if there is one, and always beyond the least.
    std::optional<Cell> pick_jump_target();

    // A solid creature has moved.
    void move(Cell from, Cell to);

private:
    int first_index_from(Cell cell) const;
    std::optional<int> index_of(Cell cell) const;

    World& world_;
    std::vector<int> taken_;  // indices into the spawn cells, in order: one for each creature
};

// Which creatures there are, and where they turn up.

// On the player's floor. Null if it is gone.
Creature* creature_with_id(World& world, CreatureId id);

// For going through creatures of which any may die on the way.
template <std::predicate<const Creature&> Test>
std::vector<CreatureId> creatures_where(const World& world, Test test) {
    std::vector<CreatureId> ids;
    for (const Creature& creature : world.floor().creatures)
        if (test(creature)) ids.push_back(creature.id);
    return ids;
}

// The solid creature on `cell`, if there is one.
Creature* creature_blocking(World& world, Cell cell);

// By the player, or by a solid creature.
bool is_occupied(const World& world, Cell cell);

// A creature, idle or asleep, with a new id. Throws std::invalid_argument if the mode has no kind with the spawn's
// sign.
Creature make_creature(World& world, const levels::Spawn& spawn);

// The same for the kind with this index, its dice rolled with `random`.
Creature make_creature_of(World& world, int kind_index, Cell cell, Random& random);

// A level ready for play, with its creatures and items.
Floor make_floor(World& world, levels::Level level);

// Moves it to a random floor tile more than `clearance` steps from the player. Unless it is smart or telepathic, it
// forgets the hunt. False if there is no such tile.
bool teleport_away(World& world, Creature& creature, int clearance);

// Leaves the player some room on arriving at a level.
void clear_arrival(World& world);

// By chance, replaces one of the creatures that the level has lost.
void respawn_creatures(World& world, Events& events);

}  // namespace shadowlight::rules
