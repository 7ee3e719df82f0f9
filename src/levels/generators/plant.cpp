#include "levels/generators/plant.hpp"

#include <set>
#include <stdexcept>

#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "levels/plant_rooms.hpp"

namespace shadowlight::levels {
namespace {

constexpr int kCracksTried = 4;
constexpr Range kCrackLengths{2, 5};
constexpr Range kCrackWidths{1, 2};
constexpr int kCrackClearance = 3;  // steps from a door to the nearest crack
constexpr int kDoorClearance = 4;   // steps from a door to the nearest creature, where the room allows

bool is_bare_floor(const Level& room, Cell cell) {
    return room.tile_at(cell) == Tile::Floor && std::ranges::count(room.items, cell, &Spawn::cell) == 0 &&
           std::ranges::count(room.spawns, cell, &Spawn::cell) == 0;
}

int steps_to_door(const std::vector<Cell>& doors, Cell cell) {
    int least = kRoomSide;
    for (const Cell door : doors) least = std::min(least, steps_between(cell, door));
    return least;
}

void try_crack(Level& room, const std::vector<Cell>& doors, Random& random) {
    const Cell corner{random.between(1, kRoomSide - 2), random.between(1, kRoomSide - 2)};
    Cell size{random.within(kCrackLengths), random.within(kCrackWidths)};
    if (random.chance(1, 2)) std::swap(size.x, size.y);
    const Area crack{corner, corner + size - Cell{1, 1}};
    const auto is_protected = [&](Cell cell) {
        return !is_bare_floor(room, cell) || steps_to_door(doors, cell) < kCrackClearance;
    };
    const auto is_fixture = [&](Cell cell) { return is_plant_tile(room.tile_at(cell)); };
    if (!crack.cells_where(is_protected).empty() || !crack.shrunk(-1).cells_where(is_fixture).empty()) return;

    Grid<std::uint8_t> expected = reach_from(room, doors.front(), {.leaps = true});
    crack.for_each_cell([&](Cell cell) {
        room.tiles[cell] = Tile::Chasm;
        expected[cell] = 0;
    });
    if (reach_from(room, doors.front(), {.leaps = true}) != expected)
        crack.for_each_cell([&](Cell cell) { room.tiles[cell] = Tile::Floor; });
}

std::optional<char> pick_creature(const Level& room, const PlantPlan& plan, int depth, Random& random) {
    std::optional<char> drawn;
    int total = 0;
    for (const PlantSpawnEntry& entry : plan.creatures) {
        const bool has_room = std::ranges::count(room.spawns, entry.sign, &Spawn::sign) < entry.max_per_room;
        if (entry.weight == 0 || depth < entry.from_depth || !has_room) continue;
        total += entry.weight;
        if (random.chance(entry.weight, total)) drawn = entry.sign;
    }
    return drawn;
}

void add_creatures(Level& room, const std::vector<Cell>& doors, const PlantPlan& plan, int depth, Random& random) {
    const Grid<std::uint8_t> reach = reach_from(room, doors.front(), {.leaps = true});
    std::vector<Cell> places = kRoomInside.cells_where(
        [&](Cell cell) { return reach[cell] != 0 && is_bare_floor(room, cell) && steps_to_door(doors, cell) > 1; });
    random.shuffle(places);
    std::ranges::stable_sort(places, {},
                             [&](Cell cell) { return std::min(steps_to_door(doors, cell), kDoorClearance); });
    while (std::ssize(room.spawns) < plan.creatures_per_room && !places.empty()) {
        const std::optional<char> sign = pick_creature(room, plan, depth, random);
        if (!sign) return;
        room.spawns.push_back({places.back(), *sign});
        places.pop_back();
    }
}

constexpr int kRoomPitch = kRoomSide - 1;  // neighbours share a wall
constexpr int kLayoutAttempts = 60;
constexpr int kAttemptsForCustomRooms = 20;  // after which a plant will do that leaves some of them out

void build_room(Level& level, Cell corner, const Level& room, PlantRoomRole role) {
    PlantRoom plant_room{
        .area = {corner + kRoomInside.first, corner + kRoomInside.last}, .role = role, .title = room.title};
    room.tiles.for_each_cell([&](Cell cell) {
        const Tile tile = room.tiles[cell];
        if (tile == Tile::Chasm) plant_room.chasms.push_back(corner + cell);
        if (!is_rock(tile)) level.tiles[corner + cell] = tile == Tile::Chasm ? Tile::Floor : tile;
    });
    for (const Spawn& spawn : room.spawns) plant_room.spawns.push_back({corner + spawn.cell, spawn.sign});
    for (Spawn item : room.items) {
        item.cell = corner + item.cell;
        level.items.push_back(item);
    }
    if (role == PlantRoomRole::Hub) {
        level.start = corner + room.start;
        level.heading = room.heading;
        level.spawns = populate_plant_room(level, plant_room);
    }
    level.rooms.push_back(plant_room.area);
    level.plant_rooms.push_back(std::move(plant_room));
}

// Its walls are bedrock, so that nothing digs from one plant room to another.
Level build_from_plots(const Grid<Plot>& plots, const LevelPlan& plan, Random& random) {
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
    const Level level = with_plant_rooms_populated(plant);
    const Grid<std::uint8_t> reach = reach_from(level, level.start, {.leaps = true});
    return std::ranges::count_if(find_tiles(level, Tile::Seam), [&](Cell seam) { return reach[seam] != 0; }) >= least;
}

// There is only one hub and one lift, so those are not counted.
bool has_all_custom_rooms(const Grid<Plot>& plots, const std::vector<RoomPattern>& patterns) {
    std::set<int> used;
    for (const Plot& plot : plots.values())
        if (plot.pattern != nullptr) used.insert(plot.pattern->template_index);
    return std::ranges::all_of(patterns, [&](const RoomPattern& pattern) {
        return !pattern.is_custom || pattern.purpose == RoomPurpose::Hub || pattern.purpose == RoomPurpose::Lift ||
               used.contains(pattern.template_index);
    });
}

}  // namespace

Level make_room(const Plot& plot, const PlantPlan& plan, Random& random) {
    Level room = plot.pattern->level;
    for (const DoorPlace door : places_in(plot.doors)) room.tiles[door.cell()] = Tile::Bulkhead;
    if (plot.role == PlantRoomRole::Hub) return room;

    const std::vector<Cell> doors = find_tiles(room, Tile::Bulkhead);
    for (int left = plot.pattern->is_custom ? 0 : kCracksTried; left > 0; --left) try_crack(room, doors, random);
    add_creatures(room, doors, plan, plot.depth, random);
    return room;
}

Level build_plant(const LevelPlan& plan, Random& random) {
    const std::vector<RoomPattern> patterns = patterns_of(plan.plant.templates);
    for (int attempt = 0; attempt < kLayoutAttempts; ++attempt) {
        const std::optional<Grid<Plot>> plots = lay_out_plant(plan.plant, patterns, random);
        if (!plots || (attempt < kAttemptsForCustomRooms && !has_all_custom_rooms(*plots, patterns))) continue;
        Level level = build_from_plots(*plots, plan, random);
        if (has_enough_seams(level, plan.plant.least_seams)) return level;
    }
    throw std::runtime_error(
        "no plant can be made from the rooms in maps/rooms. It needs a hub, a lift, generators, seams, and doors that "
        "meet.");
}

}  // namespace shadowlight::levels
