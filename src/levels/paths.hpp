// Ways across a level: distances, what can be reached, and lines of fire.
#pragma once

#include "grid/distance_map.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// Distances from `source` over the level's open tiles, out to `reach` tiles.
inline DistanceMap distances_in(const Level& level, Cell source, Metric metric, int reach = kUnlimitedReach) {
    return {level.tiles.area(), source, metric, [&](Cell cell) { return is_open(level.tiles[cell]); }, reach};
}

// In the player's steps.
inline DistanceMap walk_distances(const Level& level, Cell source, int reach = kUnlimitedReach) {
    return distances_in(level, source, kWalkMetric, reach);
}

// What a tile adds to a tunneller's path. Nothing if it never yields.
inline std::optional<int> tunnel_toll(const Level& level, Cell cell) {
    const int hardness = level.hardness_at(cell);
    return hardness == kUnbreakable ? std::nullopt : std::optional(1 + hardness / kHardnessPerBlow);
}

// Through open tiles and breakable rock alike.
inline DistanceMap tunnel_distances(const Level& level, Cell source, int reach = kUnlimitedReach) {
    const auto toll_of = [&](Cell cell) { return tunnel_toll(level, cell).value_or(0); };
    return {level.tiles.area(), source, kWalkMetric, toll_of, reach};
}

// In kSoundUnitsPerTile. Sound passes the bars of a shut gate.
inline DistanceMap sound_distances(const Level& level, Cell source, int reach = kUnlimitedReach) {
    return {level.tiles.area(), source, kSoundMetric, [&](Cell cell) { return !is_opaque(level.tiles[cell]); }, reach};
}

}  // namespace shadowlight
