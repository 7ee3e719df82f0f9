#include "levels/room_template.hpp"

#include "levels/exits.hpp"
#include "levels/paths.hpp"

namespace shadowlight::levels {
namespace {

using Cause = RoomTemplateError::Cause;

bool is_in_outer_wall(Cell cell) { return !kRoomInside.contains(cell); }

bool is_door_slot(Cell cell) {
    const bool is_in_side_wall = cell.x == 0 || cell.x == kRoomSide - 1;
    return is_in_outer_wall(cell) && std::ranges::count(kDoorSlots, is_in_side_wall ? cell.y : cell.x) > 0;
}

bool is_allowed_in_room(Tile tile) {
    if (is_plant_tile(tile)) return tile != Tile::RunningGenerator;
    return is_rock(tile) || tile == Tile::Floor || tile == Tile::Obstacle || tile == Tile::Decoration ||
           tile == Tile::Spikes || tile == Tile::Chasm;
}

std::optional<Cause> validate_tile(Cell cell, Tile tile) {
    if (is_bulkhead(tile)) return is_door_slot(cell) ? std::nullopt : std::optional(Cause::MisplacedDoor);
    if (is_in_outer_wall(cell) && !is_rock(tile)) return Cause::GapInWall;
    return is_allowed_in_room(tile) ? std::nullopt : std::optional(Cause::ForbiddenTile);
}

// What the game cannot be won without must not wait on a fuse. The rest may, if the room has somewhere to put one.
std::vector<Cell> unreachable_cells(const RoomTemplate& room, Cell first_door) {
    const Level& level = room.level;
    const Grid<std::uint8_t> unpowered = reach_from(level, first_door, {.leaps = true});
    const auto gives_power = [&](Cell cell) {
        const Tile tile = level.tiles[cell];
        return tile == Tile::ThrownSwitch ||
               ((tile == Tile::Switch || tile == Tile::Generator) && is_within_reach(level, unpowered, cell));
    };
    const bool has_power = !level.tiles.area().cells_where(gives_power).empty();
    const Grid<std::uint8_t> powered = reach_from(level, first_door, {.leaps = true, .has_power = has_power});
    return level.tiles.area().cells_where([&](Cell cell) {
        const Tile tile = level.tiles[cell];
        if (is_bulkhead(tile) && is_door_slot(cell) && !is_open(level.tiles[threshold_of(cell)])) return true;
        if (is_bulkhead(tile) || tile == Tile::Generator || tile == Tile::Lift ||
            (room.has_start && cell == level.start))
            return !is_within_reach(level, unpowered, cell);
        const bool is_wanted =
            tile == Tile::Seam || tile == Tile::Switch || std::ranges::count(level.items, cell, &Spawn::cell) > 0;
        return is_wanted && !is_within_reach(level, powered, cell);
    });
}

}  // namespace

Cell threshold_of(Cell door) { return kRoomInside.nearest_to(door); }

std::vector<RoomTemplateError> validate_room_template(const RoomTemplate& room) {
    const Level& level = room.level;
    if (level.tiles.width() != kRoomSide || level.tiles.height() != kRoomSide) return {{Cause::WrongSize, {}}};

    std::vector<RoomTemplateError> errors;
    level.tiles.for_each_cell([&](Cell cell) {
        if (const std::optional<Cause> cause = validate_tile(cell, level.tiles[cell])) errors.push_back({*cause, cell});
    });
    if (const std::optional<Cell> lift = room.has_start ? find_tile(level, Tile::Lift) : std::nullopt)
        errors.push_back({Cause::ForbiddenTile, *lift});  // a hub is no end room
    const std::vector<Cell> doors =
        level.tiles.area().cells_where([&](Cell cell) { return is_bulkhead(level.tiles[cell]) && is_door_slot(cell); });
    if (doors.empty()) {
        errors.push_back({Cause::NoDoor, {}});
    } else {
        for (const Cell cell : unreachable_cells(room, doors.front())) errors.push_back({Cause::Unreachable, cell});
    }
    return errors;
}

}  // namespace shadowlight::levels
