#pragma once

#include <optional>

#include "grid/grid.hpp"

namespace shadowlight {

// What a step costs.
struct Metric {
    int straight = 1;
    int diagonal = 1;  // 0: no diagonal steps
    bool cuts_corners = true;
};

// Sound is measured in fixed point, with this many units to a tile: 577/408 is the root of 2 to six figures.
inline constexpr int kSoundUnitsPerTile = 408;

inline constexpr Metric kWalkMetric{.straight = 1, .diagonal = 1, .cuts_corners = true};
inline constexpr Metric kStraightMetric{.straight = 1, .diagonal = 0, .cuts_corners = false};
inline constexpr Metric kSoundMetric{.straight = kSoundUnitsPerTile, .diagonal = 577, .cuts_corners = false};

// Longer, in tiles, than any path on the largest level.
inline constexpr int kUnlimitedReach = 1 << 22;

// What it costs to leave a cell, or nothing for one that cannot be entered.
using StepCost = std::function<std::optional<int>(Cell)>;

// The length of the shortest path from one cell to each cell near it, in the metric's units.
class DistanceMap {
public:
    DistanceMap() = default;

    // Spreads over the cells of `area` that pass `is_passable`, along paths of at most `reach` tiles.
    // The cost depends on the reach, not on the area. The source itself need not be passable.
    DistanceMap(Area area, Cell source, Metric metric, const CellTest& is_passable, int reach = kUnlimitedReach);

    // The same over all eight neighbours, where a step costs the toll (1 or more) of its cell nearer the source.
    // The source's toll is 1 if it has none.
    DistanceMap(Area area, Cell source, const StepCost& toll, int reach = kUnlimitedReach);

    // Nothing where no path reaches.
    std::optional<int> at(Cell cell) const;

    // The next cell on a shortest path from `cell` to the source. Nothing at the source, or where no path reaches.
    std::optional<Cell> toward_source(Cell cell) const;

private:
    static constexpr int kUnreached = -1;

    struct Entry {
        int distance = kUnreached;
        Direction arrived_by = Direction::North;
    };

    template <typename StepCost, typename StepTest>
    void spread(Area window, Cell source, int limit, StepCost cost_of, StepTest allows);

    Cell corner_;
    Grid<Entry> entries_;
};

}  // namespace shadowlight
