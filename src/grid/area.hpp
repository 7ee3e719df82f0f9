#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "grid/cell.hpp"

namespace shadowlight {
inline namespace grid {

using CellPredicate = std::function<bool(Cell)>;

// A rectangle of cells, both corners included.
struct Area {
    Cell first;
    Cell last{-1, -1};

    friend constexpr bool operator==(const Area&, const Area&) = default;

    static constexpr Area around(Cell centre, int radius) {
        return {centre - Cell{radius, radius}, centre + Cell{radius, radius}};
    }

    constexpr int width() const { return std::max(0, last.x - first.x + 1); }
    constexpr int height() const { return std::max(0, last.y - first.y + 1); }
    constexpr bool contains(Cell cell) const {
        return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
    }
    constexpr bool is_empty() const { return width() == 0 || height() == 0; }

    constexpr Cell nearest_to(Cell cell) const {
        return {std::clamp(cell.x, first.x, last.x), std::clamp(cell.y, first.y, last.y)};
    }

    constexpr Area shrunk(int margin) const { return {first + Cell{margin, margin}, last - Cell{margin, margin}}; }
    constexpr Area clipped_to(Area other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }

    // Calls `visit(Cell)` for every cell, in reading order.
    template <typename Visit>
    constexpr void for_each_cell(Visit visit) const {
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
    }

    // The cells that pass `test`, in reading order.
    template <typename Test>
    std::vector<Cell> cells_where(Test test) const {
        std::vector<Cell> cells;
        for_each_cell([&](Cell cell) {
            if (test(cell)) cells.push_back(cell);
        });
        return cells;
    }
};

}  // namespace grid
}  // namespace shadowlight
