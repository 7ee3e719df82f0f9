#pragma once

#include "levels/level.hpp"

namespace shadowlight::levels {

inline constexpr std::size_t kMaxPlantRooms = 10'000;

// The index of the smallest plant room that has the cell within its walls: on a drawn map, one may lie within the
// bounds of another. Nothing in a doorway.
template <typename AnyPlantRoom>
std::optional<int> plant_room_at(const std::vector<AnyPlantRoom>& plant_rooms, Cell cell) {
    const auto size_of = [&](int plant_room) {
        return plant_rooms[plant_room].area.width() * plant_rooms[plant_room].area.height();
    };
    std::optional<int> found;
    for (int plant_room = 0; plant_room < std::ssize(plant_rooms); ++plant_room)
        if (plant_rooms[plant_room].area.contains(cell) && (!found || size_of(plant_room) < size_of(*found)))
            found = plant_room;
    return found;
}

inline std::optional<int> plant_room_at(const Level& level, Cell cell) {
    return plant_room_at(level.plant_rooms, cell);
}

constexpr bool separates_plant_rooms(Tile tile) { return is_rock(tile) || is_bulkhead(tile); }

// For a map that has been drawn whole: a plant room round each stretch of ground that rock and bulkheads enclose.
std::vector<PlantRoom> find_plant_rooms(const Level& level);

// Whether a thrown switch or a running generator stands in the plant room with this index.
bool has_power_source(const Level& level, int plant_room);

// Raises the plant room's shutters, and returns where they are.
std::vector<Cell> raise_shutters(Level& level, int plant_room);

// For a new level: gives power to the plant rooms that are drawn with it.
void power_up_plant_rooms(Level& level);

// Opens the chasms that the plant room is still to be given, and returns the creatures that are still to come.
std::vector<Spawn> populate_plant_room(Level& level, PlantRoom& plant_room);

// The level as it would be with every plant room entered.
Level with_plant_rooms_populated(Level level);

}  // namespace shadowlight::levels
