// What one creature is likely to cost a bot in the coming turn.
#pragma once

#include "bots/bearings.hpp"
#include "bots/cost_model.hpp"
#include "bots/fair/tracker.hpp"

namespace shadowlight::bots {

// All that the fair bot knows as it weighs a turn.
struct FairContext {
    const rules::Mode& mode;
    const FairPolicy& policy;
    const BeamTable& beam;
    const Status& status;
    const KnownMap& known_map;
    const FieldOfView& view;  // from where it stands, taking unseen tiles to be clear
    const CostModel& cost_model;
    const std::vector<Contact>& contacts;
};

struct Risk {
    int unlit = 0;
    int lit = 0;
    Bearings lighting = 0;  // those on which `lit` holds
};

class Danger {
public:
    // Both must outlive it. A sleeper that is `in_the_way` is better woken.
    Danger(const FairContext& context, const Contact& contact, bool in_the_way);

    // If the bot ends the turn at `cell`, with that setting.
    Risk risk(Cell cell, rules::Light light) const;
    // Of turning the crank where it stands.
    int cost_of_noise() const;

private:
    Risk risk_of_waking(Cell cell, rules::Light light) const;
    Risk risk_of_notice(Cell cell, rules::Light light) const;
    Risk risk_of_attack(Cell cell, rules::Light light) const;

    int cost_of_pursuit(Cell cell, rules::Light light) const;
    int chance_to_sense(Cell cell, rules::Light light) const;
    int proximity_cost(Cell cell, int ticks_per_act) const;
    int steps_from(Cell cell) const;
    Cell next_cell(Cell quarry) const;
    Bearings surely_lighting(Cell creature, Cell cell) const;

    const FairContext& context_;
    const Contact& contact_;
    const rules::CreatureKind& kind_;
    bool in_the_way_;
    std::optional<FieldOfView> view_;  // the creature's, if its place is known or guessed
};

// The bearings on which a beam from `cell` might fall on a creature.
Bearings bearings_toward(const BeamTable& beam, const Contact& contact, Cell cell);

}  // namespace shadowlight::bots
