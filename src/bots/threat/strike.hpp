// The odds that a creature which has been seen will strike, by how it moves.
#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

// In the units of CostModel.
struct Risk {
    int unlit = 0;
    int lit = 0;
    Bearings lighting = 0;  // those on which `lit` holds
};

// How a move would leave the bot.
struct Exposure {
    Cell cell;
    rules::Light light = rules::Light::Low;
    int turns = 1;  // before it can act again
};

// Whether where it can strike next follows from how it stands now.
inline bool is_predictable(const rules::CreatureKind& kind) {
    return rules::keeps_a_course(kind.pursuit) || kind.shuns_light;
}

Risk risk_of_strike(const Context& context, const Contact& contact, const Exposure& exposure);

// Adds the cells within its reach.
void avoid_strike(std::vector<CellCost>& hazards, const Context& context, const Contact& contact);

}  // namespace shadowlight::bots
