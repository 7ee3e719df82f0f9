#pragma once

#include "rules/world.hpp"

namespace shadowlight::rules {

// One of the mode's levels, numbered from 1. It depends on the seed and its number alone.
levels::Level generate_level(const Mode& mode, std::uint64_t seed, int level_number);

// What to begin with, where it is not to be the mode's own.
struct StartOverrides {
    std::optional<int> sanity;
    std::optional<int> power;
    std::optional<int> batteries;
    std::optional<int> keys;
    std::optional<Light> light;
    std::optional<int> heading;
};

// A game on generated levels, begun on `level_number` (1 to the mode's last).
World start_world(const Mode& mode, std::uint64_t seed, int level_number = 1,
                  const StartOverrides& start_overrides = {});

// A whole game that is not endless, with a given level in place of its first.
World start_world_with_first_level(const Mode& mode, std::uint64_t seed, levels::Level first,
                                   const StartOverrides& start_overrides = {});

// A game of one given level, won at its ladder or its door.
World start_world(const Mode& mode, std::uint64_t seed, levels::Level level,
                  const StartOverrides& start_overrides = {});

}  // namespace shadowlight::rules
