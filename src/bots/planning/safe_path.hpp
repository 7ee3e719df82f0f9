// Paths that escape pursuers.
#pragma once

#include <deque>

#include "bots/threat/pursuit.hpp"

namespace shadowlight::bots {

struct Destination {
    Cell cell;
    std::optional<Direction> onward;  // a last step from there, to a cell that is not known to be clear

    Cell end() const { return onward ? cell + *onward : cell; }
};

// Where to stand after each turn. A cell that comes twice is a wait.
using SafePath = std::deque<Cell>;

// Searches for a way on which no pursuer catches the player, however far it must first lead them.
std::optional<SafePath> find_safe_path(PursuitSimulator& simulator, Cell from, const Pursuers& pursuers,
                                       const Destination& goal);

// Whether a way that was planned earlier is still safe.
bool is_safe(const SafePath& path, PursuitSimulator& simulator, Pursuers pursuers);

}  // namespace shadowlight::bots
