// Where the fair bot looks, and which move it makes.
#pragma once

#include "bots/fair/danger.hpp"
#include "bots/route_planner.hpp"

namespace shadowlight::bots {

// The bearings on which the beam, from where the bot stands, might wake something.
Bearings waking_bearings(const FairContext& context);

// The shortest turn of the head, in degrees, that shows the most that is unseen and wakes nothing.
// Nothing if there is no more to see.
std::optional<int> choose_sweep(const FairContext& context);

// One way to spend a turn. With neither a step nor the crank, it waits.
struct Move {
    std::optional<Direction> step;
    bool cranks = false;
    rules::Light light = rules::Light::Low;
    int heading = 0;
};

// Of every step, setting and bearing, the one that costs least in time, power and danger together.
// `haste` is the percentage at which time is priced.
Move choose_move(const FairContext& context, const RouteMap& routes, int haste);

// The cells that a route had better go round.
std::vector<CellCost> hazards_of(const FairContext& context, const std::vector<IdleSpot>& idle_spots);

}  // namespace shadowlight::bots
