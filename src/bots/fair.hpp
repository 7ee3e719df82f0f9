#pragma once

#include "bots/bot.hpp"
#include "bots/pathfinder.hpp"
#include "bots/tactics.hpp"

namespace shadowlight {

// Plays as well as it can on what a person would know: it looks about, listens, and manages its light.
class FairBot : public Bot {
public:
    explicit FairBot(Mode mode, Habits habits = {}) : mode_(std::move(mode)), habits_(habits), beam_(mode_.beam) {}

    Commands decide(const Observation& observation) override;

private:
    // All that is forgotten on leaving a level.
    struct Memory {
        int level_number = 0;
        Chart chart;
        Tracker tracker;
        Pathfinder pathfinder;
        Grid<std::uint8_t> visits;  // to each cell, since the last discovery there
    };

    Commands decide_on(const Observation& observation);
    Commands look_about(const Predicament& predicament);
    Move with_vices(Move move, const Predicament& predicament);

    Mode mode_;
    Habits habits_;
    BeamTable beam_;
    std::optional<Memory> memory_;
    int looked_on_ = -1;  // the turn
    int turns_camped_ = 0;
};

}  // namespace shadowlight
