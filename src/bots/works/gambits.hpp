// The choice of one turn's act in a plant: every step, leap, sprint, blow and throw is priced, and the cheapest taken.
#pragma once

#include "bots/works/menace.hpp"
#include "bots/works/stride_map.hpp"
#include "rules/command.hpp"

namespace shadowlight {

struct Gambit {
    Command command = Wait{};
    Exposure exposure;
    std::optional<char> thrown;  // the sign of what a Shoot is to throw
};

Gambit choose_gambit(const Shift& shift, const StrideMap& to_go);

}  // namespace shadowlight
