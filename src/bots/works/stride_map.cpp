#include "bots/works/stride_map.hpp"

namespace shadowlight {

std::optional<LeapPath> leap_by(const PlantNotes& notes, Cell from, Direction direction) {
    if (notes.at(from + direction) != Tile::Chasm || !is_open(notes.at(from))) return std::nullopt;
    return leap_over([&](Cell cell) { return notes.at(cell); }, from, direction);
}

StrideMap::StrideMap(const PlantNotes& notes, int room, std::span<const Cell> sources) {
    const Area window = notes.rooms()[room].with_walls();
    corner_ = window.first;
    strides_ = Grid<int>(window.width(), window.height(), kFar);
    std::vector<Cell> queue;
    queue.reserve(strides_.values().size());
    const auto arrive_at = [&](Cell cell, int strides) {
        if (strides_.value_or(cell - corner_, 0) != kFar) return;
        strides_[cell - corner_] = strides;
        if (strides == 0 || notes.can_pass(cell)) queue.push_back(cell);
    };
    for (const Cell source : sources) arrive_at(source, 0);
    for (std::size_t next = 0; next < queue.size();) {
        const Cell cell = queue[next++];
        const int onward = at(cell) + 1;
        for (const Direction direction : kDirections) arrive_at(cell + direction, onward);
        for (const Direction direction : kStraightDirections)
            if (const std::optional<LeapPath> leap = leap_by(notes, cell, direction)) arrive_at(leap->landing, onward);
    }
}

}  // namespace shadowlight
