#pragma once

#include "bots/bot.hpp"
#include "bots/endless/errand.hpp"
#include "bots/endless/perils.hpp"

namespace shadowlight {

// Each can be taken away, to show what it is worth.
struct RunnerHabits {
    bool evades = true;
    bool times_spikes = true;
    bool fetches_gear = true;
    bool shoots = true;
    bool uses_high = true;
    bool uses_dark = true;
    bool dazzles = false;  // the light is always on high
};

inline constexpr RunnerHabits kRecklessRunner{.evades = false, .times_spikes = false, .dazzles = true};

// Plays chambers: it goes for the key, the chest and the door, and keeps out of reach on the way.
class RunnerBot : public Bot {
public:
    explicit RunnerBot(Mode mode, RunnerHabits habits = {}) : mode_(std::move(mode)), habits_(habits) {}

    Commands decide(const Observation& observation) override;

private:
    // All that is forgotten on leaving a level.
    struct Memory {
        int level_number = 0;
        int arrived_on = 0;  // the turn
        Chart chart;
        Errand errand;
        Perils perils;
    };

    struct Choice {
        std::optional<Direction> step;
        Light light = Light::Low;
        int cost = 0;
    };

    DistanceMap costs_from(Cell source, const Memory& memory) const;
    Choice best_choice(const Status& status, const Memory& memory, std::optional<Cell> goal) const;
    std::optional<int> cost_of_light(const Status& status, Light light) const;
    Commands act(const Status& status, Memory& memory) const;

    Mode mode_;
    RunnerHabits habits_;
    std::optional<Memory> memory_;
    int looked_on_ = -1;  // the turn
};

}  // namespace shadowlight
