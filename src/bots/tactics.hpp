#pragma once

#include "bots/danger.hpp"
#include "bots/route_map.hpp"

namespace shadowlight {

// One way to spend a turn. With neither a step nor the crank, it waits.
struct Move {
    std::optional<Direction> step;
    bool cranks = false;
    Light light = Light::Low;
    int heading = 0;
};

// Of every step, setting and bearing, the one that costs least in time, power and danger together.
// `haste` is the percentage at which time is priced.
Move choose_move(const Predicament& predicament, const RouteMap& routes, int haste);

// The cells that a route had better go round.
std::vector<Fee> hazards_of(const Predicament& predicament, const std::vector<Lair>& lairs);

}  // namespace shadowlight
