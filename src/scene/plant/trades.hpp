// Which machine stands on each of a plant's tiles, how it faces, and its parts that never move.
#pragma once

#include <string_view>

#include "levels/level.hpp"
#include "scene/models/machines.hpp"

namespace shadowlight {

// The machines that belong together in one room.
struct Trade {
    std::vector<std::string_view> words;  // a room with one of these in its title has this set
    std::vector<const MachineKind*> long_machines;
    std::vector<const MachineKind*> single_machines;
    Material paint;
};

// That of the room round the cell, which is left to chance if its title does not say.
const Trade& trade_at(const Level& level, Cell cell, std::uint64_t seed);

}  // namespace shadowlight
