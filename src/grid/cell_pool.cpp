#include "grid/cell_pool.hpp"

#include <bit>
#include <utility>

namespace shadowlight {
inline namespace grid {
namespace {

int run_ending_at(int slot) { return slot & -slot; }

}  // namespace

CellPool::CellPool(Area area, const std::vector<Cell>& cells)
    : corner_(area.first), slots_(area.width(), area.height()) {
    tree_.reserve(cells.size() + 1);
    for (const Cell cell : cells) add(cell);
}

// Skips whole runs, the longest first, while they hold no more cells than are left to skip.
Cell CellPool::operator[](int rank) const {
    std::size_t skipped = 0;
    for (std::size_t run = std::bit_floor(tree_.size()); run > 0; run /= 2) {
        if (skipped + run >= tree_.size() || tree_[skipped + run].present > rank) continue;
        skipped += run;
        rank -= tree_[skipped].present;
    }
    return tree_[skipped + 1].cell;
}

void CellPool::add(Cell cell) {
    if (contains(cell)) return;
    const int slot = static_cast<int>(tree_.size());
    int present = 1;
    for (int run = 1; run < run_ending_at(slot); run *= 2) present += tree_[slot - run].present;
    tree_.push_back({cell, present});
    slots_[cell - corner_] = slot;
    size_ += 1;
}

void CellPool::remove(Cell cell) {
    if (!contains(cell)) return;
    for (int slot = std::exchange(slots_[cell - corner_], 0); slot < std::ssize(tree_); slot += run_ending_at(slot))
        tree_[slot].present -= 1;
    size_ -= 1;
}

void CellPool::remove(Area area) {
    const Area own{corner_, corner_ + slots_.area().last};
    area.clipped_to(own).for_each_cell([this](Cell cell) { remove(cell); });
}

}  // namespace grid
}  // namespace shadowlight
