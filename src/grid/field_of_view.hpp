#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace shadowlight {

// The cells in a line of sight from one cell, by symmetric shadowcasting: of two clear cells, each sees the other or
// neither does. An opaque cell is seen if any part of it is.
class FieldOfView {
public:
    template <std::predicate<Cell> IsOpaque>
    FieldOfView(Cell eye, int radius, const IsOpaque& is_opaque)
        : eye_(eye), radius_(radius), area_(Area::around(eye, radius)), marks_(area_.width(), area_.height()) {
        marks_[eye - area_.first] = Mark::Seen;
        scan<Direction::North>({}, is_opaque);
        scan<Direction::East>({}, is_opaque);
        scan<Direction::South>({}, is_opaque);
        scan<Direction::West>({}, is_opaque);
    }

    bool contains(Cell cell) const { return marks_.value_or(cell - area_.first, Mark::Hidden) == Mark::Seen; }

    // In reading order.
    std::vector<Cell> cells() const {
        return area_.cells_where([this](Cell cell) { return contains(cell); });
    }

private:
    enum class Mark : std::uint8_t { Hidden, Seen };

    // From the eye, as an exact fraction: so many columns across for so many rows out.
    struct Ray {
        int across;
        int out;
    };

    // The part of one quadrant that is still unshaded, `depth` rows out.
    struct Wedge {
        int depth = 1;
        Ray first{-1, 1};
        Ray last{1, 1};

        // The columns in which its sides cross the row. Each is counted from the row's own end, so that the division
        // rounds inward: a column that is only grazed is left out.
        int first_column() const {
            return (2 * depth * (first.out + first.across) + first.out) / (2 * first.out) - depth;
        }
        int last_column() const { return depth - (2 * depth * (last.out - last.across) + last.out) / (2 * last.out); }

        Ray near_edge_of(int column) const { return {2 * column - 1, 2 * depth}; }

        bool holds_centre_of(int column) const {
            return column * first.out >= depth * first.across && column * last.out <= depth * last.across;
        }
    };

    template <Direction kOutward, typename IsOpaque>
    void scan(Wedge wedge, const IsOpaque& is_opaque);

    Cell eye_;
    int radius_;
    Area area_;
    Grid<Mark> marks_;
};

// Marks one row, and scans on behind each stretch of clear cells in it.
template <Direction kOutward, typename IsOpaque>
void FieldOfView::scan(Wedge wedge, const IsOpaque& is_opaque) {
    if (wedge.depth > radius_) return;
    constexpr Cell kOut = offset_of(kOutward);
    constexpr Cell kAcross{-kOut.y, kOut.x};
    const Cell middle = eye_ + kOut * wedge.depth;
    const auto cell_in = [&](int column) { return middle + kAcross * column; };
    const int first = wedge.first_column();
    const int last = wedge.last_column();

    // What is seen is one unbroken run, so only its ends need testing.
    const auto is_seen = [&](int column) {
        return is_within({column, wedge.depth}, {}, radius_) &&
               (wedge.holds_centre_of(column) || is_opaque(cell_in(column)));
    };
    int first_seen = first;
    int last_seen = last;
    while (first_seen <= last_seen && !is_seen(first_seen)) ++first_seen;
    while (first_seen < last_seen && !is_seen(last_seen)) --last_seen;
    for (int column = first_seen; column <= last_seen; ++column) marks_[cell_in(column) - area_.first] = Mark::Seen;

    for (int column = first; column <= last; ++column) {
        const int clear_from = column;
        while (column <= last && !is_opaque(cell_in(column))) ++column;
        if (column == clear_from) continue;

        Wedge behind{.depth = wedge.depth + 1, .first = wedge.first, .last = wedge.last};
        if (clear_from > first) behind.first = wedge.near_edge_of(clear_from);
        if (column <= last) behind.last = wedge.near_edge_of(column);
        scan<kOutward>(behind, is_opaque);
    }
}

}  // namespace shadowlight
