#include "levels/generators/rooms.hpp"

#include <stdexcept>

#include "levels/exits.hpp"
#include "levels/generators/carving.hpp"
#include "levels/paths.hpp"

namespace shadowlight::levels {
namespace {

constexpr int kRoomTries = 2000;
constexpr int kWallBetweenRooms = 3;  // enough for a corridor to pass between two
constexpr int kHardnessPerWeight = 64;
constexpr int kWeightBesideRoom = 12;  // so that a corridor goes through a wall, and not along it

Cell middle_of_room(Area room) { return {(room.first.x + room.last.x) / 2, (room.first.y + room.last.y) / 2}; }

Cell random_cell_in(Area area, Random& random) {
    const int x = random.between(area.first.x, area.last.x);
    return {x, random.between(area.first.y, area.last.y)};
}

void carve_floor(Level& level, Cell cell) {
    level.tiles[cell] = Tile::Floor;
    level.hardness[cell] = 0;
}

// From west to east.
std::vector<Area> lay_out_rooms(const RoomPlan& plan, Area bounds, Random& random) {
    const int wanted = random.within(plan.count);
    std::vector<Area> rooms;
    for (int tries = 0; tries < kRoomTries && std::ssize(rooms) < wanted; ++tries) {
        const Cell first = random_cell_in(bounds, random);
        const int width = random.within(plan.room_width);
        const Area room{first, first + Cell{width - 1, random.within(plan.room_height) - 1}};
        const auto crowds = [&](Area other) { return !room.shrunk(-kWallBetweenRooms).clipped_to(other).is_empty(); };
        if (bounds.contains(room.last) && std::ranges::none_of(rooms, crowds)) rooms.push_back(room);
    }
    if (std::ssize(rooms) < plan.count.least)
        throw std::runtime_error("the mode's rooms do not fit their floor. Ask for fewer, or smaller.");
    std::ranges::sort(rooms, {}, [](Area room) { return std::pair(room.first.x, room.first.y); });
    return rooms;
}

void join_rooms(Level& level, Area from, Area to) {
    const auto weight_of = [&](Cell cell) {
        if (level.tiles[cell] != Tile::Rock) return level.tiles[cell] == Tile::Floor ? 1 : 0;
        const bool is_wall =
            std::ranges::any_of(level.rooms, [&](Area room) { return room.shrunk(-1).contains(cell); });
        return 3 + level.hardness[cell] / kHardnessPerWeight + (is_wall ? kWeightBesideRoom : 0);
    };
    const DistanceMap way(level.tiles.area(), middle_of_room(to), kStraightMetric, weight_of);
    for (std::optional<Cell> cell = middle_of_room(from); cell; cell = way.toward_source(*cell))
        carve_floor(level, *cell);
}

// The way in is at one end of the floor, and the way down at the other.
void place_stairs(Level& level, const RoomPlan& plan, Random& random) {
    const bool runs_east = random.chance(1, 2);
    const Cell way_in = random_cell_in((runs_east ? level.rooms.front() : level.rooms.back()).shrunk(1), random);
    const Cell way_on = random_cell_in((runs_east ? level.rooms.back() : level.rooms.front()).shrunk(1), random);
    const Direction facing = most_open_direction(level, way_in);
    level.start = way_in + facing;
    level.heading = heading_of(facing);
    if (plan.stair_up) level.tiles[way_in] = Tile::Ladder;
    if (plan.stair_down) level.tiles[way_on] = Tile::Hatch;
}

void place_batteries(Level& level, int count, Random& random) {
    for (; count > 0; --count) {
        const Cell cell = random_cell_in(random.pick(level.rooms), random);
        if (level.tiles[cell] == Tile::Floor && cell != level.start &&
            std::ranges::count(level.items, cell, &Spawn::cell) == 0)
            level.items.push_back({cell, kBatterySign});
    }
}

}  // namespace

Level build_rooms(const LevelPlan& plan, Random& random) {
    const RoomPlan& rooms = plan.rooms;
    Level level{.scenery = plan.scenery, .tiles = Grid<Tile>(rooms.width, rooms.height, Tile::Bedrock)};
    const Area inside = level.tiles.area().shrunk(1);
    inside.for_each_cell([&](Cell cell) { level.tiles[cell] = Tile::Rock; });
    generate_hardness(level, random);

    level.rooms = lay_out_rooms(rooms, inside, random);
    for (const Area room : level.rooms) room.for_each_cell([&](Cell cell) { carve_floor(level, cell); });
    for (std::size_t index = 1; index < level.rooms.size(); ++index) {
        join_rooms(level, level.rooms[index - 1], level.rooms[index]);
        if (index >= 3 && random.chance(1, 2)) join_rooms(level, level.rooms[index - 3], level.rooms[index]);
    }
    place_stairs(level, rooms, random);
    place_batteries(level, rooms.batteries, random);
    return level;
}

}  // namespace shadowlight::levels
