#pragma once

#include <vector>

#include "grid/distance_map.hpp"
#include "levels/level.hpp"

namespace shadowlight {

enum class Travel : std::uint8_t { Walk, Tunnel };

// The distance maps of one turn. Creatures with one goal share a map, which spreads only as far as they need.
class Wayfinder {
public:
    // The level must outlive it.
    Wayfinder(const Level& level, int longest_path) : level_(&level), longest_path_(longest_path) {}

    // Distances from `goal` that cover `from`, if a path is short enough. Good until the next call.
    const DistanceMap& distances(Cell goal, Cell from, Travel travel);

    // The rock there has been chipped, or dug out.
    void note_digging(Cell cell);

private:
    struct Chart {
        Cell goal;
        Travel travel = Travel::Walk;
        int reach = 0;
        DistanceMap map;
    };

    Chart& chart_for(Cell goal, Travel travel);

    const Level* level_;
    int longest_path_;
    std::vector<Chart> charts_;
};

}  // namespace shadowlight
