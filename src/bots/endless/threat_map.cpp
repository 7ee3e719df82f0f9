#include "bots/endless/threat_map.hpp"

#include "rules/combat/creature_attacks.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kSightingTurns = 3;

// By the steps between it and the player, the chance in a hundred that a strike comes of it, for one that hunts at
// the player's speed. A warning from one that cannot lunge is dodged, given room.
constexpr std::array kChanceFromLunger{90, 90, 70, 12, 3};
constexpr std::array kChanceFromOther{12, 12, 5, 1, 0};
constexpr int kShareWhileIdle = 25;  // in a hundred: it must first notice the player
constexpr int kShareWhileRecoiling = 15;

// By the steps from one that lunges. Half as much for the others.
constexpr std::array kWeightNearCreature{12, 10, 6, 3, 1};

}  // namespace

void ThreatMap::update(const Observation& observation) {
    status_ = observation.status;
    traps_ = observation.traps;
    haste_ = 100;
    frozen_turns_ = 0;
    for (const rules::Boon& boon : status_.boons) {
        const rules::GearKind& gear = mode_->gear[boon.gear];
        if (gear.effect == rules::Effect::Haste) haste_ = gear.amount;
        if (gear.effect == rules::Effect::Freeze) frozen_turns_ = boon.turns_left.value_or(0);
    }
    std::erase_if(sightings_, [&](const Sighting& old) {
        const auto is_gone = [&](const HeardEvent& event) {
            return event.id == old.creature.id && event.action == CreatureAction::Vanished;
        };
        return status_.turn - old.turn > kSightingTurns || std::ranges::any_of(observation.heard_events, is_gone) ||
               std::ranges::count(observation.creatures, old.creature.id, &SeenCreature::id) > 0;
    });
    for (const SeenCreature& creature : observation.creatures) sightings_.push_back({creature, status_.turn});
}

bool ThreatMap::is_occupied(Cell cell) const {
    return std::ranges::any_of(sightings_, [&](const Sighting& sighting) {
        return sighting.turn == status_.turn && sighting.creature.cell == cell;
    });
}

int ThreatMap::weight_at(Cell cell) const {
    int weight = 0;
    for (const Sighting& sighting : sightings_) {
        const int steps = steps_between(cell, sighting.creature.cell);
        if (steps >= std::ssize(kWeightNearCreature) || (frozen_turns_ > 2 && steps > 0)) continue;
        weight += kWeightNearCreature[steps] / (mode_->creatures[sighting.creature.kind].lunges ? 1 : 2);
    }
    return weight;
}

int ThreatMap::chance_of_strike(const SeenCreature& creature, Cell cell, rules::Light light, bool is_lit) const {
    const rules::CreatureKind& kind = mode_->creatures[creature.kind];
    // High beam is for what already hunts: it is no reason to walk up to what does not.
    const int slowing =
        is_lit && creature.temper == rules::Temper::Hunting ? kind.slowed_by[static_cast<std::size_t>(light)] : 0;
    const int usual_pace = 100 * rules::kTicksPerTurn / kind.ticks_per_act * 100 / haste_;
    const int pace = usual_pace * 100 / (100 + slowing);
    const int steps = steps_between(cell, creature.cell);
    if (creature.temper == rules::Temper::WindingUp && steps <= (kind.lunges ? 2 : 1))
        return steps == 1 ? 100 : std::min(100, usual_pace);

    const int gap = std::max(0, pace > 100 && kind.lunges ? steps - 1 : steps);
    if (gap >= std::ssize(kChanceFromLunger)) return 0;
    const int chance = (kind.lunges ? kChanceFromLunger : kChanceFromOther)[gap] * std::min(100, pace) / 100;
    if (creature.temper == rules::Temper::Recoiling) return chance * kShareWhileRecoiling / 100;
    const int noticed_within = mode_->lights[static_cast<std::size_t>(light)].noticed_within;
    if (creature.temper != rules::Temper::Idle || is_within(cell, creature.cell, noticed_within)) return chance;
    return chance * kShareWhileIdle / 100 / std::max(1, kind.wander_odds) / 2;
}

int ThreatMap::risk_from(const Sighting& sighting, Cell cell, rules::Light light, bool is_lit) const {
    if (frozen_turns_ > 1) return 0;
    const Range harm = rules::harm_of(*mode_, mode_->creatures[sighting.creature.kind], status_.level_number);
    const int chance = chance_of_strike(sighting.creature, cell, light, is_lit);
    return (harm.least + harm.most) * chance / 2 / (1 + status_.turn - sighting.turn);
}

int ThreatMap::risk_at(Cell cell, rules::Light light) const {
    const std::optional<Worst> worst = worst_at(cell);
    int risk = 0;
    for (const Sighting& sighting : sightings_)
        risk += risk_from(sighting, cell, light, worst && worst->creature.id == sighting.creature.id);
    return risk;
}

int ThreatMap::risk_of_spikes(Cell cell) const {
    const auto trap = std::ranges::find(traps_, cell, &SeenTrap::cell);
    const bool hurts = trap != traps_.end() && (trap->out || (trap->armed && frozen_turns_ == 0));
    return hurts ? mode_->spikes.harm * kRiskOfOnePoint : 0;
}

std::optional<ThreatMap::Worst> ThreatMap::worst_at(Cell cell) const {
    std::optional<Worst> worst;
    for (const Sighting& sighting : sightings_) {
        const int risk = sighting.turn == status_.turn ? risk_from(sighting, cell, rules::Light::Low, false) : 0;
        if (risk > (worst ? worst->risk : 0)) worst = Worst{sighting.creature, risk};
    }
    return worst;
}

}  // namespace shadowlight::bots
