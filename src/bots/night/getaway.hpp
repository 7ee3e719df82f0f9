#pragma once

#include <deque>

#include "bots/night/forecast.hpp"

namespace shadowlight {

// Somewhere to go.
struct Venture {
    Cell cell;
    std::optional<Direction> onward;  // a last step from there, to a cell that is not known to be clear

    Cell end() const { return onward ? cell + *onward : cell; }
};

// Where to stand after each turn. A cell that comes twice is a wait.
using Getaway = std::deque<Cell>;

// Searches for a way on which no pursuer catches the player, however far it must first lead them.
std::optional<Getaway> plan_getaway(Forecast& forecast, Cell from, const Pursuers& pursuers, const Venture& venture);

// Whether a way that was planned earlier is still safe.
bool is_safe(const Getaway& getaway, Forecast& forecast, Pursuers pursuers);

}  // namespace shadowlight
