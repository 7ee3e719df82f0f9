// How much a game may begin with. Within these limits it can always be saved.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "levels/level.hpp"

namespace shadowlight {

inline constexpr std::size_t kMostTiles = 32'000'000;
inline constexpr std::size_t kMostThings = 100'000;  // each of items, creatures and objects
inline constexpr std::size_t kLongestTitle = 1U << 20U;

struct Census {
    std::size_t tiles = 0;
    std::size_t items = 0;
    std::size_t creatures = 0;
    std::size_t objects = 0;

    void add(const Level& level);
    // "100001 items, and the limit is 100000"; nothing if it is within them all.
    std::optional<std::string> excess() const;
};

std::optional<std::string> excess_in(const Level& level);

}  // namespace shadowlight
