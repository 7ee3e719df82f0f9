#include "levels/plant_rooms.hpp"

#include <utility>

namespace shadowlight::levels {
namespace {

// Marks its cells in `seen`.
PlantRoom flood_plant_room(const Level& level, Cell first, Grid<std::uint8_t>& seen) {
    PlantRoom plant_room{.area = {first, first}};
    std::vector<Cell> frontier{first};
    seen[first] = 1;
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        plant_room.area = {{std::min(plant_room.area.first.x, cell.x), std::min(plant_room.area.first.y, cell.y)},
                           {std::max(plant_room.area.last.x, cell.x), std::max(plant_room.area.last.y, cell.y)}};
        if (level.tiles[cell] == Tile::Lift) plant_room.role = PlantRoomRole::End;
        if (cell == level.start) plant_room.entered = true;
        Area::around(cell, 1).for_each_cell([&](Cell near) {
            if (separates_plant_rooms(level.tile_at(near)) || std::exchange(seen[near], 1) != 0) return;
            frontier.push_back(near);
        });
    }
    if (plant_room.entered) plant_room.role = PlantRoomRole::Hub;
    return plant_room;
}

std::vector<Cell> tiles_of_plant_room(const Level& level, int plant_room, Tile tile) {
    return level.plant_rooms[plant_room].area.cells_where(
        [&](Cell cell) { return level.tiles[cell] == tile && plant_room_at(level, cell) == plant_room; });
}

}  // namespace

std::vector<PlantRoom> find_plant_rooms(const Level& level) {
    std::vector<PlantRoom> plant_rooms;
    Grid<std::uint8_t> seen(level.tiles.width(), level.tiles.height());
    level.tiles.for_each_cell([&](Cell cell) {
        if (seen[cell] == 0 && !separates_plant_rooms(level.tiles[cell]))
            plant_rooms.push_back(flood_plant_room(level, cell, seen));
    });
    return plant_rooms;
}

bool has_power_source(const Level& level, int plant_room) {
    return !tiles_of_plant_room(level, plant_room, Tile::ThrownSwitch).empty() ||
           !tiles_of_plant_room(level, plant_room, Tile::RunningGenerator).empty();
}

std::vector<Cell> raise_shutters(Level& level, int plant_room) {
    std::vector<Cell> shutters = tiles_of_plant_room(level, plant_room, Tile::Shutter);
    for (const Cell shutter : shutters) level.tiles[shutter] = Tile::OpenShutter;
    return shutters;
}

void power_up_plant_rooms(Level& level) {
    for (int plant_room = 0; plant_room < std::ssize(level.plant_rooms); ++plant_room) {
        if (!has_power_source(level, plant_room)) continue;
        level.plant_rooms[plant_room].powered = level.plant_rooms[plant_room].ever_powered = true;
        raise_shutters(level, plant_room);
    }
}

std::vector<Spawn> populate_plant_room(Level& level, PlantRoom& plant_room) {
    plant_room.entered = true;
    for (const Cell cell : std::exchange(plant_room.chasms, {})) level.tiles[cell] = Tile::Chasm;
    return std::exchange(plant_room.spawns, {});
}

Level with_plant_rooms_populated(Level level) {
    for (PlantRoom& plant_room : level.plant_rooms)
        for (const Spawn& spawn : populate_plant_room(level, plant_room)) level.spawns.push_back(spawn);
    return level;
}

}  // namespace shadowlight::levels
