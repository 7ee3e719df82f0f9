#pragma once

#include "grid/distance_map.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// Distances from `source` over the level's open tiles, out to `reach` tiles.
inline DistanceMap distances_in(const Level& level, Cell source, Metric metric, int reach = kUnlimitedReach) {
    return {level.tiles.area(), source, metric, [&](Cell cell) { return is_open(level.tile_at(cell)); }, reach};
}

// In the player's steps.
inline DistanceMap walk_distances(const Level& level, Cell source, int reach = kUnlimitedReach) {
    return distances_in(level, source, kWalkMetric, reach);
}

// In kSoundUnitsPerTile. Sound passes the bars of a shut gate.
inline DistanceMap sound_distances(const Level& level, Cell source, int reach = kUnlimitedReach) {
    return {level.tiles.area(), source, kSoundMetric, [&](Cell cell) { return !is_rock(level.tile_at(cell)); }, reach};
}

}  // namespace shadowlight
