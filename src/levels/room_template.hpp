// What the plant's generator asks of a room. The editor marks the same errors that keep a template out.
#pragma once

#include <string>

#include "levels/plan.hpp"

namespace shadowlight::levels {

inline constexpr int kRoomSide = 15;                       // with its walls, which it shares with its neighbours
inline constexpr std::array<int, 3> kDoorSlots{3, 7, 11};  // the places along a wall where a bulkhead lines up

inline constexpr Area kRoomInside{{1, 1}, {kRoomSide - 2, kRoomSide - 2}};

// The tile just inside a door.
Cell threshold_of(Cell door);

struct RoomTemplateError {
    enum class Cause : std::uint8_t {
        WrongSize,
        GapInWall,      // something in its outer wall is neither rock nor a bulkhead
        MisplacedDoor,  // a bulkhead in its outer wall is at no door slot, or one stands within the room
        NoDoor,
        ForbiddenTile,  // a tile that has no place in a room, such as a ladder or a generator that already runs
        Unreachable,    // a door, or something to be used or taken, cannot be reached from the first door
    };

    Cause cause = Cause::WrongSize;
    Cell cell;
};

// Empty if the generator can use it. Its doors, generators, start and lift must be joined with no need of power.
std::vector<RoomTemplateError> validate_room_template(const RoomTemplate& room);

}  // namespace shadowlight::levels
