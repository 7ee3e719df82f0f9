#include "levels/bays.hpp"

#include <utility>

namespace shadowlight {

namespace {

// Marks its cells in `seen`.
Bay bay_round(const Level& level, Cell first, Grid<std::uint8_t>& seen) {
    Bay bay{.area = {first, first}};
    std::vector<Cell> frontier{first};
    seen[first] = 1;
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        bay.area = {{std::min(bay.area.first.x, cell.x), std::min(bay.area.first.y, cell.y)},
                    {std::max(bay.area.last.x, cell.x), std::max(bay.area.last.y, cell.y)}};
        if (level.tiles[cell] == Tile::Lift) bay.role = BayRole::End;
        if (cell == level.start) bay.entered = true;
        Area::around(cell, 1).for_each_cell([&](Cell near) {
            if (parts_bays(level.tile_at(near)) || std::exchange(seen[near], 1) != 0) return;
            frontier.push_back(near);
        });
    }
    if (bay.entered) bay.role = BayRole::Hub;
    return bay;
}

std::vector<Cell> tiles_of_bay(const Level& level, int bay, Tile tile) {
    return level.bays[bay].area.cells_where(
        [&](Cell cell) { return level.tiles[cell] == tile && bay_at(level, cell) == bay; });
}

}  // namespace

std::vector<Bay> find_bays(const Level& level) {
    std::vector<Bay> bays;
    Grid<std::uint8_t> seen(level.tiles.width(), level.tiles.height());
    level.tiles.for_each_cell([&](Cell cell) {
        if (seen[cell] == 0 && !parts_bays(level.tiles[cell])) bays.push_back(bay_round(level, cell, seen));
    });
    return bays;
}

bool is_fed(const Level& level, int bay) {
    return !tiles_of_bay(level, bay, Tile::ThrownSwitch).empty() ||
           !tiles_of_bay(level, bay, Tile::RunningGenerator).empty();
}

std::vector<Cell> raise_shutters(Level& level, int bay) {
    std::vector<Cell> shutters = tiles_of_bay(level, bay, Tile::Shutter);
    for (const Cell shutter : shutters) level.tiles[shutter] = Tile::OpenShutter;
    return shutters;
}

void power_fed_bays(Level& level) {
    for (int bay = 0; bay < std::ssize(level.bays); ++bay) {
        if (!is_fed(level, bay)) continue;
        level.bays[bay].powered = level.bays[bay].ever_powered = true;
        raise_shutters(level, bay);
    }
}

std::vector<Spawn> fill_bay(Level& level, Bay& bay) {
    bay.entered = true;
    for (const Cell cell : std::exchange(bay.chasms, {})) level.tiles[cell] = Tile::Chasm;
    return std::exchange(bay.spawns, {});
}

Level with_bays_filled(Level level) {
    for (Bay& bay : level.bays)
        for (const Spawn& spawn : fill_bay(level, bay)) level.spawns.push_back(spawn);
    return level;
}

}  // namespace shadowlight
