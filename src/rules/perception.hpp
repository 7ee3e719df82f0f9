#pragma once

#include <vector>

#include "rules/world.hpp"

namespace shadowlight {

// A creature known only by ear: roughly where the sound comes from, and how far it has travelled.
struct Noise {
    CreatureId id{};
    int kind = 0;
    Direction direction = Direction::North;
    int distance = 0;  // in tiles
};

// What the player senses at this moment.
struct Perception {
    std::vector<Cell> seen;
    std::vector<Cell> lit;  // the cells that the beam falls on
    std::vector<Creature> creatures;
    std::vector<Noise> noises;
};

Perception perceive(const World& world);

}  // namespace shadowlight
