// The rooms of a plant and the doors between them, for any view, and their drawing. All is known from the start.
#pragma once

#include <array>
#include <vector>

#include "levels/level.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

enum class GeneratorState : std::uint8_t { None, Stopped, Running };

struct MappedRoom {
    Area area;
    levels::PlantRoomRole role = levels::PlantRoomRole::Branch;
    bool entered = false;
    bool powered = false;
    GeneratorState generators = GeneratorState::None;  // stopped, while any of its generators is
    std::vector<Area> blocks;                          // that make up its shape
};

// It stands for all those between its two rooms.
struct MappedDoor {
    Cell cell;
    bool runs_east = false;      // the way through it
    std::array<int, 2> rooms{};  // indices
};

struct RoomMap {
    Area bounds;
    std::vector<MappedRoom> rooms;  // in the order of the plant rooms
    std::vector<MappedDoor> doors;

    bool is_on_path(const MappedDoor& door) const {
        return rooms[door.rooms[0]].role != levels::PlantRoomRole::Branch &&
               rooms[door.rooms[1]].role != levels::PlantRoomRole::Branch;
    }
};

// It reads every tile.
RoomMap map_rooms(const levels::Level& level);
// Of no more of the level than a room map can show: all of it, or else the part round a cell.
RoomMap map_rooms_around(const levels::Level& level, Cell cell);

// The room map, in chalk on the dark.

// Where the tiles of a room map fall.
class RoomMapLayout {
public:
    // As large as will fit in `frame`, from its top left corner.
    RoomMapLayout(const RoomMap& plan, Rect frame);

    Point point_of(Point place) const { return origin_ + place * tile_; }
    Rect rect_of(Area area) const;
    float tile() const { return tile_; }

private:
    float tile_;
    Point origin_;
};

// The start is green and ringed, the end red with an arrow, the path between teal and boldly joined, and the rest
// white. A room is dim until it has been entered, and has a bright rim while it has power.
void draw_room_map(Canvas& canvas, const RoomMapLayout& layout, const RoomMap& plan);

}  // namespace shadowlight::ui
