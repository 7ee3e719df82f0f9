#pragma once

#include "bots/bot.hpp"
#include "bots/pathfinder.hpp"

namespace shadowlight {

// Finds its way as the fair bot does, with the light always on high. It turns the beam on the nearest creature that it
// sees, cranks when the power is gone, and neither listens nor hides.
class RecklessBot : public Bot {
public:
    explicit RecklessBot(Mode mode) : mode_(std::move(mode)) {}

    Commands decide(const Observation& observation) override;

private:
    struct Memory {
        int level_number = 0;
        Chart chart;
        Pathfinder pathfinder;
    };

    Mode mode_;
    std::optional<Memory> memory_;
};

}  // namespace shadowlight
