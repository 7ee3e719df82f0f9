// The works bot's choice of move, and the harm that it expects from each creature.
#pragma once

#include "bots/works/shift.hpp"

namespace shadowlight {

// How an act would leave the bot.
struct Exposure {
    Cell cell;
    int heading = 0;
    int turns = 1;  // before it can act again
};

// The harm to be expected, in hundredths of a point of sanity.
int menace_of(const Shift& shift, const SeenCreature& foe, const Exposure& exposure);

// At a creature that only the beam keeps still, seen or heard, if there is one.
std::optional<int> heading_to_hold(const Shift& shift, Cell from);

}  // namespace shadowlight
