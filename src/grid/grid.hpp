#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "grid/area.hpp"

namespace shadowlight {
inline namespace grid {

// A rectangle of values, stored row by row.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Area area() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
    bool contains(Cell cell) const { return is_index(cell.x, width_) && is_index(cell.y, height_); }

    T& operator[](Cell cell) { return values_[index_of(cell)]; }
    const T& operator[](Cell cell) const { return values_[index_of(cell)]; }
    T value_or(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    // Calls `visit(Cell)` for every cell, in reading order.
    template <typename Visit>
    void for_each_cell(Visit visit) const {
        area().for_each_cell(visit);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    // One comparison for both ends: a negative number becomes a huge one.
    static bool is_index(int index, int count) { return static_cast<unsigned>(index) < static_cast<unsigned>(count); }

    std::size_t index_of(Cell cell) const {
        assert(contains(cell));
        return static_cast<std::size_t>(cell.y) * width_ + cell.x;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

}  // namespace grid
}  // namespace shadowlight
