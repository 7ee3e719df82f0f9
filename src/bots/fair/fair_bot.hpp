#pragma once

#include "bots/bot.hpp"
#include "bots/fair/tactics.hpp"
#include "bots/route_planner.hpp"

namespace shadowlight::bots {

// Plays as well as it can on what a person would know: it looks about, listens, and manages its light.
class FairBot : public Bot {
public:
    explicit FairBot(rules::Mode mode, FairPolicy policy = {})
        : mode_(std::move(mode)), policy_(policy), beam_(mode_.beam) {}

    Commands decide(const Observation& observation) override;

private:
    // All that is forgotten on leaving a level.
    struct Memory {
        int level_number = 0;
        KnownMap known_map;
        Tracker tracker;
        RoutePlanner planner;
        Grid<std::uint8_t> visits;  // to each cell, since the last discovery there
    };

    Commands decide_on(const Observation& observation);
    Commands look_around(const FairContext& context);
    Move with_bad_habits(Move move, const FairContext& context);

    rules::Mode mode_;
    FairPolicy policy_;
    BeamTable beam_;
    std::optional<Memory> memory_;
    int looked_on_ = -1;  // the turn
    int turns_camped_ = 0;
};

}  // namespace shadowlight::bots
