#pragma once

#include <array>

#include "grid/random.hpp"
#include "rules/command.hpp"

namespace shadowlight {

// Any command at all, but mostly steps. Many of them bump into the rock.
inline Command random_command(Random& random) {
    switch (random.below(12)) {
        case 0: return Look{random.between(-400, 400)};
        case 1: return Wait{};
        case 2: return Crank{};
        case 3: return random.pick(std::array<Command, 3>{CycleLight{}, BrightenLight{}, DimLight{}});
        case 4: return random.pick(std::array<Command, 3>{Shoot{}, Prefer{'s'}, Prefer{'o'}});
        default: return Step{random.pick(kDirections), random.below(360)};
    }
}

}  // namespace shadowlight
