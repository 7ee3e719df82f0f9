#pragma once

#include <span>

#include "bots/works/plant_notes.hpp"
#include "levels/leaps.hpp"

namespace shadowlight {

// As far as the bot knows.
std::optional<LeapPath> leap_by(const PlantNotes& notes, Cell from, Direction direction);

// For each cell of one room and its walls, the fewest steps and leaps that lie between it and any of the sources.
// What cannot be passed may still be walked into, and so is one move from the ground beside it.
class StrideMap {
public:
    static constexpr int kFar = 1 << 12;

    StrideMap(const PlantNotes& notes, int room, std::span<const Cell> sources);

    int at(Cell cell) const { return strides_.value_or(cell - corner_, kFar); }
    bool reaches(Cell cell) const { return at(cell) < kFar; }

private:
    Cell corner_;
    Grid<int> strides_;
};

}  // namespace shadowlight
