#include "levels/plant/room_hazards.hpp"

#include "levels/exits.hpp"
#include "levels/reach.hpp"

namespace shadowlight {

namespace {

constexpr int kCracksTried = 4;
constexpr Range kCrackLengths{2, 5};
constexpr Range kCrackWidths{1, 2};
constexpr int kCrackClearance = 3;  // steps from a door to the nearest crack
constexpr int kDoorClearance = 4;   // steps from a door to the nearest creature, where the room allows

bool is_bare_floor(const Level& room, Cell cell) {
    return room.tile_at(cell) == Tile::Floor && std::ranges::count(room.items, cell, &Item::cell) == 0 &&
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
    const auto is_spared = [&](Cell cell) {
        return !is_bare_floor(room, cell) || steps_to_door(doors, cell) < kCrackClearance;
    };
    const auto is_beside_thing = [&](Cell cell) { return is_of_plant(room.tile_at(cell)); };
    if (!crack.cells_where(is_spared).empty() || !crack.shrunk(-1).cells_where(is_beside_thing).empty()) return;

    Grid<std::uint8_t> expected = reach_from(room, doors.front(), {.leaps = true});
    crack.for_each_cell([&](Cell cell) {
        room.tiles[cell] = Tile::Chasm;
        expected[cell] = 0;
    });
    if (reach_from(room, doors.front(), {.leaps = true}) != expected)
        crack.for_each_cell([&](Cell cell) { room.tiles[cell] = Tile::Floor; });
}

std::optional<char> draw_tenant(const Level& room, const PlantPlan& plan, int depth, Random& random) {
    std::optional<char> drawn;
    int total = 0;
    for (const Tenant& tenant : plan.tenants) {
        const bool has_room = std::ranges::count(room.spawns, tenant.sign, &Spawn::sign) < tenant.most_in_room;
        if (tenant.weight == 0 || depth < tenant.from_depth || !has_room) continue;
        total += tenant.weight;
        if (random.chance(tenant.weight, total)) drawn = tenant.sign;
    }
    return drawn;
}

void add_tenants(Level& room, const std::vector<Cell>& doors, const PlantPlan& plan, int depth, Random& random) {
    const Grid<std::uint8_t> reach = reach_from(room, doors.front(), {.leaps = true});
    std::vector<Cell> places = kRoomInside.cells_where(
        [&](Cell cell) { return reach[cell] != 0 && is_bare_floor(room, cell) && steps_to_door(doors, cell) > 1; });
    random.shuffle(places);
    std::ranges::stable_sort(places, {},
                             [&](Cell cell) { return std::min(steps_to_door(doors, cell), kDoorClearance); });
    while (std::ssize(room.spawns) < plan.creatures_per_room && !places.empty()) {
        const std::optional<char> sign = draw_tenant(room, plan, depth, random);
        if (!sign) return;
        room.spawns.push_back({places.back(), *sign});
        places.pop_back();
    }
}

}  // namespace

Level make_room(const Plot& plot, const PlantPlan& plan, Random& random) {
    Level room = plot.pattern->level;
    for (const DoorPlace door : places_in(plot.doors)) room.tiles[door.cell()] = Tile::Bulkhead;
    if (plot.role == BayRole::Hub) return room;

    const std::vector<Cell> doors = find_tiles(room, Tile::Bulkhead);
    for (int left = plot.pattern->is_own ? 0 : kCracksTried; left > 0; --left) try_crack(room, doors, random);
    add_tenants(room, doors, plan, plot.depth, random);
    return room;
}

}  // namespace shadowlight
