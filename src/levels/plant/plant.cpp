#include "levels/plant/plant.hpp"

#include <set>
#include <stdexcept>
#include "levels/bays.hpp"
#include "levels/exits.hpp"
#include "levels/plant/room_hazards.hpp"
#include "levels/reach.hpp"

namespace shadowlight {

namespace {

constexpr int kRoomPitch = kRoomSide - 1;  // neighbours share a wall
constexpr int kLayoutAttempts = 60;
constexpr int kAttemptsForOwnRooms = 20;  // after which a plant will do that leaves some of them out

void build_room(Level& level, Cell corner, const Level& room, BayRole role) {
    Bay bay{.area = {corner + kRoomInside.first, corner + kRoomInside.last}, .role = role, .title = room.title};
    room.tiles.for_each_cell([&](Cell cell) {
        const Tile tile = room.tiles[cell];
        if (tile == Tile::Chasm) bay.chasms.push_back(corner + cell);
        if (!is_rock(tile)) level.tiles[corner + cell] = tile == Tile::Chasm ? Tile::Floor : tile;
    });
    for (const Spawn& spawn : room.spawns) bay.spawns.push_back({corner + spawn.cell, spawn.sign});
    for (Item item : room.items) {
        item.cell = corner + item.cell;
        level.items.push_back(item);
    }
    if (role == BayRole::Hub) {
        level.start = corner + room.start;
        level.heading = room.heading;
        level.spawns = fill_bay(level, bay);
    }
    level.rooms.push_back(bay.area);
    level.bays.push_back(std::move(bay));
}

// Its walls are bedrock, so that nothing digs from one plant room to another.
Level build_on(const Grid<Plot>& plots, const LevelPlan& plan, Random& random) {
    Level level{.scenery = plan.scenery,
                .tiles = Grid<Tile>(plots.width() * kRoomPitch + 1, plots.height() * kRoomPitch + 1, Tile::Bedrock)};
    plots.for_each_cell([&](Cell place) {
        const Plot& plot = plots[place];
        if (plot.pattern != nullptr)
            build_room(level, place * kRoomPitch, make_room(plot, plan.plant, random), plot.role);
    });
    return level;
}

bool has_enough_seams(const Level& plant, int least) {
    const Level level = with_bays_filled(plant);
    const Grid<std::uint8_t> reach = reach_from(level, level.start, {.leaps = true});
    return std::ranges::count_if(find_tiles(level, Tile::Seam), [&](Cell seam) { return reach[seam] != 0; }) >= least;
}

// There is only one hub and one lift, so those are not counted.
bool has_all_own_rooms(const Grid<Plot>& plots, const std::vector<RoomPattern>& patterns) {
    std::set<int> used;
    for (const Plot& plot : plots.values())
        if (plot.pattern != nullptr) used.insert(plot.pattern->origin);
    return std::ranges::all_of(patterns, [&](const RoomPattern& pattern) {
        return !pattern.is_own || pattern.purpose == RoomPurpose::Hub || pattern.purpose == RoomPurpose::Lift ||
               used.contains(pattern.origin);
    });
}

}  // namespace

Level build_plant(const LevelPlan& plan, Random& random) {
    const std::vector<RoomPattern> patterns = patterns_of(plan.plant.templates);
    for (int attempt = 0; attempt < kLayoutAttempts; ++attempt) {
        const std::optional<Grid<Plot>> plots = lay_out_plant(plan.plant, patterns, random);
        if (!plots || (attempt < kAttemptsForOwnRooms && !has_all_own_rooms(*plots, patterns))) continue;
        Level level = build_on(*plots, plan, random);
        if (has_enough_seams(level, plan.plant.least_seams)) return level;
    }
    throw std::runtime_error(
        "no plant can be made from the rooms in maps/rooms. It needs a hub, a lift, generators, seams, and doors that "
        "meet.");
}

}  // namespace shadowlight
