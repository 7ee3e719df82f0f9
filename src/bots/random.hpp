// Two simple bots to measure the others against.
#pragma once

#include "bots/bot.hpp"

namespace shadowlight {

// Presses the eight steps, the light, wait and the crank with even chances; and the keys for stairs, objects, leaps,
// sprints, blows, throws and recipes, in a mode that has them.
class RandomBot : public Bot {
public:
    RandomBot(const Mode& mode, std::uint64_t seed);

    Commands decide(const Observation& observation) override;

private:
    Random random_;
    Commands keys_{CycleLight{}, Wait{}, Crank{}};
};

}  // namespace shadowlight
