// What one creature is likely to cost a bot in the coming turn.
#pragma once

#include "bots/appraisal.hpp"
#include "bots/bearings.hpp"
#include "bots/tracker.hpp"

namespace shadowlight {

// All that the fair bot knows as it weighs a turn.
struct Predicament {
    const Mode& mode;
    const Habits& habits;
    const BeamTable& beam;
    const Status& status;
    const Chart& chart;
    const FieldOfView& view;  // from where it stands, taking unseen tiles to be clear
    const Appraisal& appraisal;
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
    Danger(const Predicament& predicament, const Contact& contact, bool in_the_way);

    // If the bot ends the turn at `cell`, with that setting.
    Risk risk(Cell cell, Light light) const;
    // Of turning the crank where it stands.
    int cost_of_noise() const;

private:
    Risk risk_of_waking(Cell cell, Light light) const;
    Risk risk_of_notice(Cell cell, Light light) const;
    Risk risk_of_attack(Cell cell, Light light) const;

    int cost_of_pursuit(Cell cell, Light light) const;
    int chance_to_sense(Cell cell, Light light) const;
    int menace(Cell cell, int ticks_per_act) const;
    int steps_from(Cell cell) const;
    Cell next_cell(Cell quarry) const;
    Bearings surely_lighting(Cell creature, Cell cell) const;

    const Predicament& predicament_;
    const Contact& contact_;
    const CreatureKind& kind_;
    bool in_the_way_;
    std::optional<FieldOfView> view_;  // the creature's, if its place is known or guessed
};

// The bearings on which a beam from `cell` might fall on a creature.
Bearings bearings_toward(const BeamTable& beam, const Contact& contact, Cell cell);

}  // namespace shadowlight
