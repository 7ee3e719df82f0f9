#pragma once

#include "levels/level.hpp"

namespace shadowlight {

inline constexpr std::size_t kMostBays = 10'000;

// The index of the smallest plant room that has the cell within its walls: on a drawn map, one may lie within the
// bounds of another. Nothing in a doorway.
template <typename AnyBay>
std::optional<int> bay_at(const std::vector<AnyBay>& bays, Cell cell) {
    const auto size_of = [&](int bay) { return bays[bay].area.width() * bays[bay].area.height(); };
    std::optional<int> found;
    for (int bay = 0; bay < std::ssize(bays); ++bay)
        if (bays[bay].area.contains(cell) && (!found || size_of(bay) < size_of(*found))) found = bay;
    return found;
}

inline std::optional<int> bay_at(const Level& level, Cell cell) { return bay_at(level.bays, cell); }

constexpr bool parts_bays(Tile tile) { return is_rock(tile) || is_bulkhead(tile); }

// For a map that has been drawn whole: a plant room round each stretch of ground that rock and bulkheads enclose.
std::vector<Bay> find_bays(const Level& level);

// Whether a thrown switch or a running generator stands in the plant room with this index.
bool is_fed(const Level& level, int bay);

// Raises the plant room's shutters, and returns where they are.
std::vector<Cell> raise_shutters(Level& level, int bay);

// For a new level: gives power to the plant rooms that are drawn with it.
void power_fed_bays(Level& level);

// Opens the chasms that the plant room is still to be given, and returns the creatures that are still to come.
std::vector<Spawn> fill_bay(Level& level, Bay& bay);

// The level as it would be with every plant room entered.
Level with_bays_filled(Level level);

}  // namespace shadowlight
