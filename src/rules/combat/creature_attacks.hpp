#pragma once

#include "rules/event.hpp"

namespace shadowlight::rules {

// What a strike of this kind may do on this level, before armour.
Range harm_of(const Mode& mode, const CreatureKind& kind, int level_number);

// Those within reach give their warning, or strike. The first defence in the pack answers each strike.
void run_creature_attacks(World& world, Events& events);

// Whether a creature that has given its warning could strike in the next turn, were the player on this cell.
bool is_strike_coming(const World& world, Cell cell);

}  // namespace shadowlight::rules
