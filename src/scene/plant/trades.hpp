#pragma once

#include <string_view>

#include "levels/level.hpp"
#include "scene/models/machines.hpp"

namespace shadowlight {

// The work that was done in a bay.
struct Trade {
    std::vector<std::string_view> words;  // a bay with one of these in its title is of this trade
    std::vector<const MachineKind*> long_machines;
    std::vector<const MachineKind*> single_machines;
    Material paint;
};

// That of the bay round the cell, which is left to chance if its title does not say.
const Trade& trade_at(const Level& level, Cell cell, std::uint64_t seed);

}  // namespace shadowlight
