// The odds that a creature which has been seen will strike, by how it moves.
#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

// In the units of CostModel.
struct Risk {
    int unlit = 0;
    int lit = 0;
    Bearings lighting = 0;  // those on which `lit` holds
    int in_core = 0;
    Bearings centring = 0;  // those on which `in_core` holds instead
};

// That kSprintSteps steps take, at a run.
inline constexpr int kSprintTurns = 2;

// How a move would leave the bot.
struct Stance {
    Cell cell;
    rules::Light light = rules::Light::Low;
    int turns = 1;  // before it can act again: none after the free step of a run
    bool lowered = false;
    bool runs = false;
};

// Whether where it can strike next follows from how it stands now.
inline bool is_predictable(const rules::CreatureKind& kind) {
    return rules::keeps_a_course(kind.pursuit) || kind.shuns_light;
}

Risk risk_of_strike(const Context& context, const Contact& contact, const Stance& stance);

// Adds the cells within its reach.
void avoid_strike(std::vector<CellCost>& hazards, const Context& context, const Contact& contact);

}  // namespace shadowlight::bots
