// The rooms of a plant and the doors between them, for any view, and their drawing. All is known from the start.
#pragma once

#include <array>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight {

enum class Generation : std::uint8_t { None, Stopped, Running };

struct PlannedRoom {
    Area area;
    BayRole role = BayRole::Branch;
    bool entered = false;
    bool powered = false;
    Generation generation = Generation::None;  // stopped, while any of its generators is
    std::vector<Area> blocks;                  // that make up its shape
};

// It stands for all those between its two rooms.
struct PlannedDoor {
    Cell cell;
    bool runs_east = false;      // the way through it
    std::array<int, 2> rooms{};  // indices
};

struct PlanOfRooms {
    Area bounds;
    std::vector<PlannedRoom> rooms;  // in the order of the plant rooms
    std::vector<PlannedDoor> doors;

    bool is_on_path(const PlannedDoor& door) const {
        return rooms[door.rooms[0]].role != BayRole::Branch && rooms[door.rooms[1]].role != BayRole::Branch;
    }
};

// It reads every tile.
PlanOfRooms plan_rooms(const Level& level);
// Of no more of the level than a room map can show: all of it, or else the part round a cell.
PlanOfRooms plan_rooms_round(const Level& level, Cell cell);

}  // namespace shadowlight
