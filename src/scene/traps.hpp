#pragma once

#include <span>

#include "rules/world.hpp"
#include "scene/stage.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// Where a trap's moving parts are. Each share runs from 0 to 1.
struct TrapPose {
    float out = 0.0F;
    float wound = 0.0F;  // its weights are at the top on the turn before the spikes rise
    float tremble = 0.0F;
};

// The spike traps, each following its own beat of the rules' rhythm.
class Traps {
public:
    // `shown` may still have traps that the world has lost.
    void advance(const World& world, const Level& shown, float seconds, const ComfortSettings& comfort);
    void put_on(Stage& stage, std::span<const Cell> tiles) const;

private:
    struct Trap {
        Cell cell;
        TrapPose pose;
    };

    std::vector<Trap> traps_;
};

}  // namespace shadowlight
