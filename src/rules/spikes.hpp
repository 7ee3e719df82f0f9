#pragma once

#include "rules/event.hpp"

namespace shadowlight {

struct SpikeState {
    bool out = false;
    int turns_to_change = 0;  // the player's, not counting frozen ones. At 1, they change as the next step lands.
};

// Each trap keeps the mode's rhythm, from a beat of its own.
SpikeState spikes_at(const World& world, Cell trap);

// A turn passes for the traps.
void work_spikes(World& world, Events& events);

// They hurt a player who ends a turn on them while they are out.
void suffer_spikes(World& world, Events& events);

}  // namespace shadowlight
