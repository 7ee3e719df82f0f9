#pragma once

#include <vector>

#include "grid/distance_map.hpp"
#include "levels/level.hpp"

namespace shadowlight::rules {

enum class Travel : std::uint8_t { Walk, Tunnel };

// The distance maps of one turn. Creatures with one goal share a map, which spreads only as far as they need.
class PathCache {
public:
    // The level must outlive it.
    PathCache(const levels::Level& level, int max_path) : level_(&level), max_path_(max_path) {}

    // Distances from `goal` that cover `from`, if a path is short enough. Good until the next call.
    const DistanceMap& distances(Cell goal, Cell from, Travel travel);

    // The rock there has been chipped, or dug out.
    void on_rock_dug(Cell cell);

private:
    struct Entry {
        Cell goal;
        Travel travel = Travel::Walk;
        int reach = 0;
        DistanceMap map;
    };

    Entry& entry_for(Cell goal, Travel travel);

    const levels::Level* level_;
    int max_path_;
    std::vector<Entry> entries_;
};

}  // namespace shadowlight::rules
