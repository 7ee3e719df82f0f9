#include "rules/sleep.hpp"

namespace shadowlight {

void disturb(Creature& creature, Events& events) {
    if (creature.temper != Temper::Asleep || creature.is_stirring()) return;
    creature.wakes_in = kTurnsToWake;
    events.emplace_back(CreatureStirred{creature});
}

void wake(const World& world, Creature& creature, Events& events) {
    if (creature.temper != Temper::Asleep) return;
    creature.temper = Temper::Hunting;
    creature.turns_left = world.kind_of(creature).patience;
    creature.quarry = world.player.cell;
    creature.wakes_in.reset();
    creature.ticks_to_act = kTicksPerTurn;
    events.emplace_back(CreatureWoke{creature});
    if (world.kind_of(creature).boss) events.emplace_back(BossRoused{creature});
}

void wake_creatures(World& world, Events& events) {
    for (Creature& creature : world.floor().creatures) {
        if (!creature.wakes_in) continue;
        const int turns = --*creature.wakes_in;
        if (turns == kTurnsToWake) events.emplace_back(CreatureStirred{creature});
        if (turns == 0) wake(world, creature, events);
    }
}

}  // namespace shadowlight
