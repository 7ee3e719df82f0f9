// Predicts where pursuers will go.
#pragma once

#include <vector>

#include "grid/distance_map.hpp"
#include "rules/world.hpp"

namespace shadowlight::bots {

// A sleeper that has been disturbed.
struct Pursuer {
    rules::CreatureId id{};
    int kind = 0;
    Cell cell;
    int ticks_to_act = 0;  // from the start of the next turn, with the time that it takes to wake
};

// In the order of their ids, which is the order that they move in.
using Pursuers = std::vector<Pursuer>;

enum class Passability : std::uint8_t { Barred, Clear, Sleeper };

// Where pursuers will go on low beam, as one who has learned their ways can tell. The mode must outlive it.
class PursuitSimulator {
public:
    PursuitSimulator(const rules::Mode& mode, Grid<Passability> ground);

    bool is_clear(Cell cell) const { return ground_.value_or(cell, Passability::Barred) == Passability::Clear; }

    PursuitSimulator without_sleeper_at(Cell cell) const;

    // Steps to `goal` as a seeker counts them, which is over those that sleep.
    const DistanceMap& steps_to(Cell goal);
    // And as the player does, round them.
    DistanceMap clear_steps_to(Cell goal) const;

    // Moves them through the turn in which the player comes to `cell`. Returns whether the player is still free.
    bool survives_turn(Pursuers& pursuers, Cell cell);

private:
    Cell next_cell(const Pursuer& pursuer, const Pursuers& all, Cell quarry);

    const rules::Mode* mode_;
    Grid<Passability> ground_;
    Grid<std::optional<DistanceMap>> steps_;  // to each cell, once asked for
};

}  // namespace shadowlight::bots
