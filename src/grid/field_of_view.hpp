#pragma once

#include <vector>

#include "grid/grid.hpp"

namespace shadowlight {

// The cells in a line of sight from one cell, by symmetric shadowcasting: of two clear cells, each sees the other or
// neither does. An opaque cell is seen if any part of it is.
class FieldOfView {
public:
    FieldOfView(Cell eye, int radius, const CellTest& is_opaque);

    bool contains(Cell cell) const { return visible_.value_or(cell - area_.first, 0) != 0; }

    // In reading order.
    std::vector<Cell> cells() const;

private:
    struct Wedge;

    void scan(Direction outward, Wedge wedge, const CellTest& is_opaque);

    Cell eye_;
    int radius_;
    Area area_;
    Grid<std::uint8_t> visible_;
};

}  // namespace shadowlight
