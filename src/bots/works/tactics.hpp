// The works bot's choice of move, and the harm that it expects from each creature.
#pragma once

#include "bots/works/context.hpp"
#include "bots/works/known_plant.hpp"
#include "rules/command.hpp"

namespace shadowlight::bots {

// How an act would leave the bot.
struct Exposure {
    Cell cell;
    int heading = 0;
    int turns = 1;  // before it can act again
};

// The harm to be expected, in hundredths of a point of sanity.
int expected_harm(const WorksContext& context, const SeenCreature& foe, const Exposure& exposure);

// At a creature that only the beam keeps still, seen or heard, if there is one.
std::optional<int> heading_to_hold(const WorksContext& context, Cell from);

// The choice of one turn's act in a plant: every step, leap, sprint, blow and throw is priced, and the cheapest taken.

struct WorksMove {
    rules::Command command = rules::Wait{};
    Exposure exposure;
    std::optional<char> thrown;  // the sign of what a Shoot is to throw
};

WorksMove choose_works_move(const WorksContext& context, const MoveCountMap& to_go);

}  // namespace shadowlight::bots
