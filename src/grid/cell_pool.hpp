#pragma once

#include <vector>

#include "grid/grid.hpp"

namespace shadowlight {
inline namespace grid {

// A list of distinct cells to draw from, in the order added. Unlike a vector, it finds and removes one without a
// search through the rest.
class CellPool {
public:
    // Only cells of `area` may be added.
    explicit CellPool(Area area, const std::vector<Cell>& cells = {});

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Cell cell) const { return slots_.value_or(cell - corner_, 0) != 0; }
    Cell operator[](int rank) const;

    // Each does nothing if it is already so.
    void add(Cell cell);
    void remove(Cell cell);
    void remove(Area area);

private:
    // They form a Fenwick tree: slot n counts the cells still present in a run of slots that ends with itself, and is
    // as long as the lowest set bit of n.
    struct Slot {
        Cell cell;
        int present = 0;
    };

    Cell corner_;
    Grid<int> slots_;  // of each cell, or 0 for one that is absent
    std::vector<Slot> tree_{Slot{}};
    int size_ = 0;
};

}  // namespace grid
}  // namespace shadowlight
