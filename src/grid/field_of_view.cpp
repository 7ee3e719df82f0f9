#include "grid/field_of_view.hpp"

#include <optional>

namespace shadowlight {

// The part of one quadrant that is still unshaded, `depth` rows out. Its sides are rays from the eye, each held as
// an exact fraction: so many columns across for so many rows out.
struct FieldOfView::Wedge {
    struct Ray {
        int across;
        int out;
    };

    int depth = 1;
    Ray first{-1, 1};
    Ray last{1, 1};

    Ray near_edge_of(int column) const { return {2 * column - 1, 2 * depth}; }

    bool touches(int column) const {
        return (2 * column + 1) * first.out > 2 * depth * first.across &&
               (2 * column - 1) * last.out < 2 * depth * last.across;
    }

    bool holds_centre_of(int column) const {
        return column * first.out >= depth * first.across && column * last.out <= depth * last.across;
    }
};

FieldOfView::FieldOfView(Cell eye, int radius, const CellTest& is_opaque)
    : eye_(eye), radius_(radius), area_(Area::around(eye, radius)), visible_(area_.width(), area_.height()) {
    visible_[eye - area_.first] = 1;
    for (const Direction outward : kStraightDirections) scan(outward, Wedge{}, is_opaque);
}

std::vector<Cell> FieldOfView::cells() const {
    return area_.cells_where([this](Cell cell) { return contains(cell); });
}

// Marks one row, and scans on behind each stretch of clear cells in it.
void FieldOfView::scan(Direction outward, Wedge wedge, const CellTest& is_opaque) {
    if (wedge.depth > radius_) return;
    const Cell out = offset_of(outward);
    const Cell across{-out.y, out.x};

    std::optional<Wedge::Ray> clear_from;
    bool shaded = false;
    for (int column = -wedge.depth; column <= wedge.depth; ++column) {
        if (!wedge.touches(column)) continue;
        const Cell cell = eye_ + out * wedge.depth + across * column;
        const bool opaque = is_opaque(cell);
        if ((opaque || wedge.holds_centre_of(column)) && is_within(cell, eye_, radius_))
            visible_[cell - area_.first] = 1;

        if (opaque) {
            if (clear_from) scan(outward, {wedge.depth + 1, *clear_from, wedge.near_edge_of(column)}, is_opaque);
            clear_from.reset();
            shaded = true;
        } else if (!clear_from) {
            clear_from = shaded ? wedge.near_edge_of(column) : wedge.first;
        }
    }
    if (clear_from) scan(outward, {wedge.depth + 1, *clear_from, wedge.last}, is_opaque);
}

}  // namespace shadowlight
