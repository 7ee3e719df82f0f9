// Field of view by symmetric shadowcasting.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

#include "grid/grid.hpp"

namespace shadowlight {
inline namespace grid {

// For shadowcasting: an unshaded part of one quadrant, where it crosses the row that is `depth` out from the eye.
// The row's columns run from -depth to depth.
struct Wedge {
    // From the eye, as an exact fraction: so many half columns across for so many rows out.
    struct Ray {
        int across;
        int out;
    };

    int depth = 1;
    Ray first{-2, 1};
    Ray last{2, 1};

    // The columns in which its sides cross the row. Each is counted from its own end of the row, so that the division
    // rounds inward and leaves out a column that is only grazed.
    int first_column() const { return (depth * (2 * first.out + first.across) + first.out) / (2 * first.out) - depth; }
    int last_column() const { return depth - (depth * (2 * last.out - last.across) + last.out) / (2 * last.out); }

    bool starts_past_centre_of(int column) const { return depth * first.across > 2 * column * first.out; }
    bool ends_short_of_centre_of(int column) const { return depth * last.across < 2 * column * last.out; }

    Ray near_edge_of(int column) const { return {2 * column - 1, depth}; }
};

// The cells in a line of sight from one cell, by symmetric shadowcasting: of two clear cells, each sees the other or
// neither does. An opaque cell is seen if any part of it is.
class FieldOfView {
public:
    template <std::predicate<Cell> IsOpaque>
    FieldOfView(Cell eye, int radius, const IsOpaque& is_opaque)
        : eye_(eye), radius_(radius), area_(Area::around(eye, radius)), marks_(area_.width(), area_.height()) {
        marks_[eye - area_.first] = Mark::Seen;
        std::vector<Wedge> wedges;
        wedges.reserve(2 * static_cast<std::size_t>(radius));
        scan<Direction::North>(wedges, is_opaque);
        scan<Direction::East>(wedges, is_opaque);
        scan<Direction::South>(wedges, is_opaque);
        scan<Direction::West>(wedges, is_opaque);
    }

    bool contains(Cell cell) const { return marks_.value_or(cell - area_.first, Mark::Hidden) == Mark::Seen; }

    // In reading order.
    std::vector<Cell> cells() const {
        return area_.cells_where([this](Cell cell) { return contains(cell); });
    }

private:
    enum class Mark : std::uint8_t { Hidden, Seen };

    // A bit for each cell of a wedge's row, and one to spare.
    using RowBits = std::uint64_t;
    static constexpr int kMaxRowWidth = 63;

    static int take_lowest(RowBits& bits) { return std::countr_zero(std::exchange(bits, bits & (bits - 1))); }

    template <Direction kOutward, typename IsOpaque>
    void scan(std::vector<Wedge>& wedges, const IsOpaque& is_opaque);

    Cell eye_;
    int radius_;
    Area area_;
    Grid<Mark> marks_;
};

// One quadrant. Each wedge marks its row, and queues a wedge behind each stretch of clear cells in it. The row is read
// into bits first, since a branch on each cell would be guessed wrong at every edge of the rock.
template <Direction kOutward, typename IsOpaque>
void FieldOfView::scan(std::vector<Wedge>& wedges, const IsOpaque& is_opaque) {
    constexpr Cell kOut = offset_of(kOutward);
    constexpr Cell kAcross{-kOut.y, kOut.x};
    wedges.assign(1, Wedge{});
    for (std::size_t next = 0; next < wedges.size(); ++next) {
        Wedge wedge = wedges[next];
        const auto cell_in = [&](int column) { return eye_ + kOut * wedge.depth + kAcross * column; };
        const auto mark_in = [&](int column) -> Mark& { return marks_[cell_in(column) - area_.first]; };

        // What is beyond the radius shades only what is beyond it too.
        int first = wedge.first_column();
        int last = wedge.last_column();
        while (first <= last && !is_within({first, wedge.depth}, {}, radius_)) ++first;
        while (first <= last && !is_within({last, wedge.depth}, {}, radius_)) --last;
        if (first > last) continue;
        if (last - first >= kMaxRowWidth) {  // the rest becomes a wedge of its own
            last = first + kMaxRowWidth - 1;
            wedges.push_back({wedge.depth, wedge.near_edge_of(last + 1), wedge.last});
            wedge.last = wedge.near_edge_of(last + 1);
        }

        // All that it touches is seen, but for a clear cell at either end whose centre it misses.
        const Mark first_was = mark_in(first);
        const Mark last_was = mark_in(last);
        RowBits clear = 0;
        for (int column = last; column >= first; --column) {
            clear = 2 * clear + (is_opaque(cell_in(column)) ? 0 : 1);
            mark_in(column) = Mark::Seen;
        }
        const auto is_clear = [&](int column) { return (clear >> (column - first) & 1U) != 0; };
        if (is_clear(first) && wedge.starts_past_centre_of(first)) mark_in(first) = first_was;
        if (is_clear(last) && wedge.ends_short_of_centre_of(last)) mark_in(last) = last_was;

        for (RowBits edges = clear ^ (clear << 1U); edges != 0;) {
            const int from = first + take_lowest(edges);
            const int until = first + take_lowest(edges);
            wedges.push_back({.depth = wedge.depth + 1,
                              .first = from == first ? wedge.first : wedge.near_edge_of(from),
                              .last = until > last ? wedge.last : wedge.near_edge_of(until)});
        }
    }
}

}  // namespace grid
}  // namespace shadowlight
