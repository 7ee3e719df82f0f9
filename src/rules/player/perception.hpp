// What the player sees, hears and feels of the draught.
#pragma once

#include <vector>

#include "rules/world.hpp"

namespace shadowlight::rules {

// A creature known only by ear: roughly where the sound comes from, and how far it has travelled.
struct Noise {
    CreatureId id{};
    int kind = 0;
    Direction direction = Direction::North;
    int distance = 0;  // in tiles
    bool asleep = false;
};

inline constexpr int kStrongestDraught = 100;

// The air, on its way to the ladder.
struct Draught {
    Direction direction = Direction::North;  // that it moves in: the next step of the way
    int strength = 0;                        // 1 where it is first felt, to kStrongestDraught at the ladder
};

// What the player senses at this moment.
struct Perception {
    std::vector<Cell> seen;
    std::vector<Cell> lit;  // the cells that the beam falls on
    std::vector<Creature> creatures;
    std::vector<Noise> noises;
    std::optional<Draught> draught;
};

Perception perceive(const World& world);

// Air moves toward the ladder by the ways that sound takes.

// Nothing beyond the mode's range, or on the ladder itself.
std::optional<Draught> draught_at(const World& world, Cell cell);

// Whether a ladder is within `reach` tiles of the player, along the cave.
bool is_near_ladder(const World& world, int reach);

}  // namespace shadowlight::rules
