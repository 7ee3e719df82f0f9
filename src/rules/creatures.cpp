#include "rules/creatures.hpp"

#include "levels/paths.hpp"
#include "rules/bays.hpp"
#include "rules/population.hpp"
#include "rules/sight.hpp"

namespace shadowlight {
namespace {

// A tracker looks this many footprints ahead, so that it cuts the corners of the trail.
constexpr int kFootprintsAtATime = 3;

BeamEffect beam_effect(const World& world) { return world.light_rules(world.player.light).effect; }

bool is_roused(const Creature& creature) {
    return creature.temper != Temper::Asleep && creature.temper != Temper::Idle;
}

int freshest_footprint(const World& world) { return static_cast<int>(world.floor().route.size()) - 1; }

void sense_player(const World& world, Creature& creature, Events& events) {
    if (creature.temper == Temper::Asleep) return;
    const bool was_roused = is_roused(creature);
    creature.quarry = world.player.cell;
    creature.trail = freshest_footprint(world);
    creature.searching = false;
    if (!was_roused || creature.temper == Temper::Hunting) start_hunting(world, creature);
    if (!was_roused) events.emplace_back(CreatureNoticed{creature});
}

// Hunting blind and recoiling both last only so long.
void let_temper_pass(const World& world, Creature& creature) {
    if (creature.turns_left > 0) {
        creature.turns_left -= 1;
    } else if (creature.temper == Temper::Recoiling) {
        start_hunting(world, creature);
    } else {
        creature.temper = Temper::Idle;
        creature.turns_held = 0;
    }
}

// A smart creature gives up only once it has been to where it last saw the player, and till then only the dark wears
// at its patience.
void hunt_blind(const World& world, Creature& creature) {
    const CreatureKind& kind = world.kind_of(creature);
    creature.turns_left = std::max(0, creature.turns_left - world.light_rules(world.player.light).trail_fade);
    if (kind.traits.smart && !creature.searching) return;
    if (kind.tracks && steps_between(creature.cell, creature.quarry) <= 1) {
        creature.trail = std::min(creature.trail + kFootprintsAtATime, freshest_footprint(world));
        creature.quarry = world.floor().route[creature.trail];
    }
    let_temper_pass(world, creature);
}

// It does not strike this turn, and must give its warning afresh.
void cow(const World& world, Creature& creature) {
    creature.cowed = true;
    if (creature.temper == Temper::WindingUp) start_hunting(world, creature);
}

// Returns whether it is destroyed. One that has nowhere to be thrown to stays, and burns on.
bool burn(World& world, Creature& creature, Events& events) {
    const CreatureKind& kind = world.kind_of(creature);
    world.hits += 1;
    creature.burns += 1;
    cow(world, creature);
    events.emplace_back(CreatureBurned{creature});
    if (creature.burns == kind.burns_to_destroy) {
        events.emplace_back(CreatureDestroyed{creature});
        return true;
    }
    const Cell from = creature.cell;
    const bool is_due = kind.burns_per_throw > 0 && creature.burns % kind.burns_per_throw == 0;
    if (is_due && send_away(world, creature, world.mode.haunting.jump_clearance))
        events.emplace_back(CreatureThrown{creature, from});
    return false;
}

}  // namespace

void start_hunting(const World& world, Creature& creature) {
    creature.temper = Temper::Hunting;
    creature.turns_left = world.kind_of(creature).patience;
}

void make_noise(World& world, int reach, Events& events) {
    const DistanceMap sound = sound_distances(world.level(), world.player.cell, reach);
    for (Creature& creature : world.floor().creatures)
        if (sound.at(creature.cell)) sense_player(world, creature, events);
}

void alert_creatures(World& world, Events& events) {
    const Light light = Lamplight(world).falls_on(world.player.cell) ? Light::High : world.player.light;
    const int reach = world.light_rules(light).noticed_within;
    const FieldOfView view = view_from_player(world, reach);
    for (Creature& creature : world.floor().creatures) {
        if (is_left_behind(world, creature.cell)) continue;
        const CreatureKind& kind = world.kind_of(creature);
        const bool senses =
            kind.traits.telepathic ||
            (kind.needs_sight ? view.contains(creature.cell) : is_within(creature.cell, world.player.cell, reach));
        if (senses) sense_player(world, creature, events);
        if (creature.temper == Temper::Recoiling) {
            let_temper_pass(world, creature);
        } else if (creature.temper == Temper::Hunting && !senses) {
            hunt_blind(world, creature);
        }
    }
}

void hold_creatures(World& world, Events& events) {
    for (Creature& creature : world.floor().creatures) {
        const bool was_cowed = std::exchange(creature.cowed, false);
        if (!world.kind_of(creature).shuns_light || !is_in_light(world, creature.cell)) continue;
        cow(world, creature);
        if (!was_cowed) events.emplace_back(CreatureHeld{creature});
    }
    if (beam_effect(world) != BeamEffect::Hold) return;

    const Eyesight eyesight(world);
    for (Creature& creature : world.floor().creatures) {
        const bool is_coming = creature.temper == Temper::Hunting || creature.temper == Temper::WindingUp;
        if (!is_coming || !eyesight.lights(creature.cell)) continue;
        if (creature.turns_held >= world.kind_of(creature).hold_turns) continue;
        creature.turns_held += 1;
        cow(world, creature);
        events.emplace_back(CreatureHeld{creature});
    }
}

void burn_creatures(World& world, Events& events) {
    if (beam_effect(world) != BeamEffect::Burn) return;
    const Eyesight eyesight(world);
    std::vector<Creature>& creatures = world.floor().creatures;
    for (auto creature = creatures.begin(); creature != creatures.end();) {
        const bool can_burn = creature->temper != Temper::Asleep && world.kind_of(*creature).burns_to_destroy > 0;
        const bool destroyed = can_burn && eyesight.lights(creature->cell) && burn(world, *creature, events);
        creature = destroyed ? creatures.erase(creature) : creature + 1;
    }
}

}  // namespace shadowlight
