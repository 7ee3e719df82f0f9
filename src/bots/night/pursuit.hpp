// Predicts where pursuers will go, and searches for a path that escapes them.
#pragma once

#include <deque>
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

using Pursuers = std::vector<Pursuer>;

enum class Passability : std::uint8_t { Barred, Clear, Sleeper };

// Where pursuers will go on low beam, as one who has learned their ways can tell. The mode must outlive it.
class PursuitSimulator {
public:
    PursuitSimulator(const rules::Mode& mode, Grid<Passability> ground);

    bool is_clear(Cell cell) const { return ground_.value_or(cell, Passability::Barred) == Passability::Clear; }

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

// Somewhere to go.
struct ExploreGoal {
    Cell cell;
    std::optional<Direction> onward;  // a last step from there, to a cell that is not known to be clear

    Cell end() const { return onward ? cell + *onward : cell; }
};

// Where to stand after each turn. A cell that comes twice is a wait.
using SafePath = std::deque<Cell>;

// Searches for a way on which no pursuer catches the player, however far it must first lead them.
std::optional<SafePath> find_safe_path(PursuitSimulator& simulator, Cell from, const Pursuers& pursuers,
                                       const ExploreGoal& goal);

// Whether a way that was planned earlier is still safe.
bool is_safe(const SafePath& path, PursuitSimulator& simulator, Pursuers pursuers);

}  // namespace shadowlight::bots
