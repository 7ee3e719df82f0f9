#pragma once

#include "cave/dressing.hpp"

namespace shadowlight {

// What a chamber was once for. Chambers are all cut in one rock, and this tells one from the next.
enum class Theme : std::uint8_t { Store, Ossuary, Grotto, Shrine, Geode };
inline constexpr int kThemeCount = 5;

// Any five levels in a row have all five.
Theme theme_of(std::uint64_t seed, int level_number);
// For the furniture of a level that is no chamber.
Theme theme_of(Scenery scenery);

// What hangs over a chamber's tile, and lies about on it.
Dressing dress_chamber_tile(const Level& level, Cell cell, std::uint64_t seed, Theme theme);
// Adds the obstacle or decoration, if the tile is one.
void add_furniture(const Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing);
// Adds what stands against its wall, if there is room.
void add_fitting(const Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing);

}  // namespace shadowlight
