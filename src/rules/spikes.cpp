#include "rules/spikes.hpp"

#include "rules/blows.hpp"
#include "rules/gear.hpp"
#include "rules/pace.hpp"

namespace shadowlight {
namespace {

int cycle_ticks(const SpikeRules& spikes) { return (spikes.turns_out + spikes.turns_in) * kTicksPerTurn; }

// Ticks since the trap last rose, at `clock`.
int ticks_since_rising(const SpikeRules& spikes, Cell trap, int clock) {
    return (clock + (5 * trap.x + 7 * trap.y) * kTicksPerTurn) % cycle_ticks(spikes);
}

bool are_out(const SpikeRules& spikes, Cell trap, int clock) {
    return ticks_since_rising(spikes, trap, clock) < spikes.turns_out * kTicksPerTurn;
}

}  // namespace

SpikeState spikes_at(const World& world, Cell trap) {
    const SpikeRules& spikes = world.mode.spikes;
    const int clock = world.floor().spike_ticks;
    const bool out = are_out(spikes, trap, clock);
    const int change = out ? spikes.turns_out * kTicksPerTurn : cycle_ticks(spikes);
    const int turn = ticks_of_turn(world);
    return {out, (change - ticks_since_rising(spikes, trap, clock) + turn - 1) / turn};
}

void work_spikes(World& world, Events& events) {
    Floor& floor = world.floor();
    if (floor.traps.empty()) return;
    const SpikeRules& spikes = world.mode.spikes;
    const int before = floor.spike_ticks;
    floor.spike_ticks = (before + ticks_of_turn(world)) % cycle_ticks(spikes);
    for (const Cell trap : floor.traps) {
        const SpikeState state = spikes_at(world, trap);
        const bool were_out = are_out(spikes, trap, before);
        if (state.out && !were_out) events.emplace_back(SpikesRose{trap});
        if (!state.out && were_out) events.emplace_back(SpikesSank{trap});
        if (!state.out && state.turns_to_change == 1) events.emplace_back(SpikesArmed{trap});
    }
}

void suffer_spikes(World& world, Events& events) {
    const Cell cell = world.player.cell;
    if (world.level().tiles[cell] != Tile::Spikes || !spikes_at(world, cell).out) return;
    const bool was_sane = world.player.sanity > 0;
    events.emplace_back(SpikesStruck{cell, hurt_player(world, world.mode.spikes.harm)});
    world.impaled = was_sane && world.player.sanity <= 0;
}

}  // namespace shadowlight
