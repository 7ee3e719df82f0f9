// Two simple bots to measure the others against.
#pragma once

#include "bots/bot.hpp"
#include "bots/route_planner.hpp"

namespace shadowlight::bots {

// Presses the eight steps, the light, wait and the crank with even chances; and the keys for stairs, objects, leaps,
// sprints, blows, throws and recipes, in a mode that has them.
class RandomBot : public Bot {
public:
    RandomBot(const rules::Mode& mode, std::uint64_t seed);

    Commands decide(const Observation& observation) override;

private:
    Random random_;
    Commands keys_{rules::CycleLight{}, rules::Wait{}, rules::Crank{}};
};

// Finds its way as the fair bot does, with the light always on high. It turns the beam on the nearest creature that it
// sees, cranks when the power is gone, and neither listens nor hides.
class RecklessBot : public Bot {
public:
    explicit RecklessBot(rules::Mode mode) : mode_(std::move(mode)) {}

    Commands decide(const Observation& observation) override;

private:
    struct Memory {
        int level_number = 0;
        KnownMap known_map;
        RoutePlanner planner;
    };

    rules::Mode mode_;
    std::optional<Memory> memory_;
};

}  // namespace shadowlight::bots
