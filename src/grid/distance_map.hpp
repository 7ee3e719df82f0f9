#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "grid/grid.hpp"

namespace shadowlight {
inline namespace grid {

// What a step costs.
struct Metric {
    int straight = 1;
    int diagonal = 1;  // no less than `straight`; or 0, for no diagonal steps
    bool cuts_corners = true;
};

// Sound is measured in fixed point, with this many units to a tile: 577/408 is the root of 2 to six figures.
inline constexpr int kSoundUnitsPerTile = 408;

inline constexpr Metric kWalkMetric{.straight = 1, .diagonal = 1, .cuts_corners = true};
inline constexpr Metric kStraightMetric{.straight = 1, .diagonal = 0, .cuts_corners = false};
inline constexpr Metric kSoundMetric{.straight = kSoundUnitsPerTile, .diagonal = 577, .cuts_corners = false};

// Longer, in tiles, than any path on the largest level.
inline constexpr int kUnlimitedReach = 1 << 22;

// The length of the shortest path from one cell to each cell near it, in the metric's units.
class DistanceMap {
public:
    DistanceMap() = default;

    // Spreads over `area`, along paths of at most `reach` tiles. The cost depends on the reach, not on the area.
    // A step out of a cell costs the metric's price times `toll_of(cell)`: a small number, or 0 if the cell cannot be
    // entered. So a test of what is passable will serve. The source's weight is 1 if it has none.
    template <std::invocable<Cell> WeightOf>
    DistanceMap(Area area, Cell source, Metric metric, WeightOf weight_of, int reach = kUnlimitedReach)
        : metric_(metric), limit_(reach * metric.straight) {
        const Area window = Area::around(source, reach).clipped_to(area);
        if (!window.contains(source)) return;
        corner_ = window.first - Cell{1, 1};
        weights_ = Grid<Weight>(window.width() + 2, window.height() + 2);
        window.for_each_cell([&](Cell cell) { weights_[cell - corner_] = static_cast<Weight>(weight_of(cell)); });
        spread(source - corner_, limit_);
    }

    // Nothing where no path reaches.
    std::optional<int> at(Cell cell) const;

    // The next cell on a shortest path from `cell` to the source: of several, the nearest to the source, and then the
    // first in reading order. Nothing at the source, or where no path reaches.
    std::optional<Cell> toward_source(Cell cell) const;

    // Makes a cell cheaper, or opens it, and mends only the distances that this shortens. A weight of 0 does nothing.
    void lower_weight(Cell cell, int weight);

private:
    // Not a byte, which may alias anything: the compiler could not then fill a row of them at once.
    using Weight = std::int16_t;

    void spread(Cell source, int limit);
    std::optional<int> cost_of_step(Cell from, Cell to) const;

    Metric metric_;
    int limit_ = 0;  // on a path's length

    // Both grids start at `corner_` and have a rim that cannot be entered, so that no step needs a bounds check.
    Cell corner_;
    Grid<Weight> weights_;
    Grid<int> distances_;
};

}  // namespace grid
}  // namespace shadowlight
