// Predicts where pursuers will go, and searches for a path that escapes them.
#pragma once

#include <vector>

#include "grid/distance_map.hpp"
#include "rules/world.hpp"

namespace shadowlight {

// A sleeper that has been disturbed.
struct Pursuer {
    CreatureId id{};
    int kind = 0;
    Cell cell;
    int ticks_to_act = 0;  // from the start of the next turn, with the time that it takes to wake
};

using Pursuers = std::vector<Pursuer>;

enum class Footing : std::uint8_t { Barred, Clear, Sleeper };

// Where pursuers will go on low beam, as one who has learned their ways can tell. The mode must outlive it.
class Forecast {
public:
    Forecast(const Mode& mode, Grid<Footing> ground);

    bool is_clear(Cell cell) const { return ground_.value_or(cell, Footing::Barred) == Footing::Clear; }

    // Steps to `goal` as a seeker counts them, which is over those that sleep.
    const DistanceMap& steps_to(Cell goal);
    // And as the player does, round them.
    DistanceMap clear_steps_to(Cell goal) const;

    // Moves them through the turn in which the player comes to `cell`. Returns whether the player is still free.
    bool survives_turn(Pursuers& pursuers, Cell cell);

private:
    Cell next_cell(const Pursuer& pursuer, const Pursuers& all, Cell quarry);

    const Mode* mode_;
    Grid<Footing> ground_;
    Grid<std::optional<DistanceMap>> steps_;  // to each cell, once asked for
};

}  // namespace shadowlight
