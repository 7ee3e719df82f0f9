#pragma once

#include "bots/bot.hpp"

namespace shadowlight {

// Presses the eight steps, the light, wait and the crank with even chances.
class RandomBot : public Bot {
public:
    explicit RandomBot(std::uint64_t seed) : random_(scramble(seed)) {}

    Commands decide(const Observation& observation) override;

private:
    Random random_;
};

}  // namespace shadowlight
