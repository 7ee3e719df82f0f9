#pragma once

#include "bots/policy.hpp"
#include "grid/random.hpp"

namespace shadowlight::bots {

// Decides when a bot makes its policy's mistakes, by chances that are its own and not the world's.
class LapseDice {
public:
    LapseDice(Lapses lapses, std::uint64_t seed);

    // There is one chance of it in a turn, however often this is asked.
    bool loses_turn(int turn);
    // With the heading that they act on a little off. A look that leads to nothing else is left as it is.
    Commands misaimed(Commands commands);

private:
    Lapses lapses_;
    Random random_;
    int rolled_on_ = -1;  // the turn
};

}  // namespace shadowlight::bots
