#pragma once

#include <array>

#include "grid/random.hpp"
#include "rules/command.hpp"

namespace shadowlight::session {

// Any command at all, but mostly steps. Many of them bump into the rock.
inline rules::Command random_command(Random& random) {
    switch (random.below(12)) {
        case 0: return rules::Look{random.between(-400, 400)};
        case 1: return rules::Wait{};
        case 2: return rules::Crank{};
        case 3:
            return random.pick(
                std::array<rules::Command, 3>{rules::CycleLight{}, rules::BrightenLight{}, rules::DimLight{}});
        case 4:
            return random.pick(std::array<rules::Command, 3>{rules::Shoot{}, rules::Prefer{'s'}, rules::Prefer{'o'}});
        default: return rules::Step{random.pick(kDirections), random.below(360)};
    }
}

}  // namespace shadowlight::session
