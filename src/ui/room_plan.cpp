#include "ui/room_plan.hpp"

#include "levels/bays.hpp"

namespace shadowlight {
namespace {

constexpr int kMostTilesOnPlan = 128;  // each way

// On the room map of a larger level, the corners and pillars of a room would be only specks.
bool is_in_detail(const Level& level) {
    constexpr int kLargestPlanInDetail = 64;
    return std::max(level.tiles.width(), level.tiles.height()) <= kLargestPlanInDetail;
}

// A run of tiles for each stretch of each row.
std::vector<Area> true_shape_of(const Level& level, int bay) {
    std::vector<Area> runs;
    level.bays[bay].area.for_each_cell([&](Cell cell) {
        if (is_rock(level.tiles[cell]) || is_bulkhead(level.tiles[cell]) || bay_at(level, cell) != bay) return;
        if (!runs.empty() && runs.back().last + Direction::East == cell)
            runs.back().last = cell;
        else
            runs.push_back({cell, cell});
    });
    return runs;
}

void note_door(const Level& level, Cell cell, PlanOfRooms& plan) {
    for (const Direction way : {Direction::East, Direction::South}) {
        const Cell before = cell - offset_of(way);
        const Cell after = cell + way;
        if (is_rock(level.tile_at(before)) || is_rock(level.tile_at(after))) continue;
        const std::optional<int> from = bay_at(plan.rooms, before);
        const std::optional<int> to = bay_at(plan.rooms, after);
        if (!from || !to || from == to) continue;
        const std::array rooms{*from, *to};
        if (std::ranges::count(plan.doors, rooms, &PlannedDoor::rooms) > 0) continue;
        const Area shared = plan.rooms[*from].area.shrunk(-1).clipped_to(plan.rooms[*to].area.shrunk(-1));
        const Cell middle = shared.first + Cell{shared.width() / 2, shared.height() / 2};
        plan.doors.push_back({is_in_detail(level) ? cell : middle, way == Direction::East, rooms});
    }
}

void note_generator(const Level& level, Cell cell, PlanOfRooms& plan) {
    const std::optional<int> bay = bay_at(plan.rooms, cell);
    if (bay && plan.rooms[*bay].generation != Generation::Stopped)
        plan.rooms[*bay].generation = level.tiles[cell] == Tile::Generator ? Generation::Stopped : Generation::Running;
}

PlanOfRooms plan_part(const Level& level, Area part) {
    PlanOfRooms plan;
    for (int index = 0; index < std::ssize(level.bays); ++index) {
        const Bay& bay = level.bays[index];
        const Area area = bay.area.clipped_to(part);
        if (area.is_empty()) continue;
        const Area so_far = plan.rooms.empty() ? area : plan.bounds;
        plan.bounds = {{std::min(so_far.first.x, area.first.x), std::min(so_far.first.y, area.first.y)},
                       {std::max(so_far.last.x, area.last.x), std::max(so_far.last.y, area.last.y)}};
        plan.rooms.push_back({area, bay.role, bay.entered, bay.powered, Generation::None,
                              is_in_detail(level) ? true_shape_of(level, index) : std::vector{area}});
    }
    part.for_each_cell([&](Cell cell) {
        const Tile tile = level.tiles[cell];
        if (is_bulkhead(tile)) note_door(level, cell, plan);
        if (tile == Tile::Generator || tile == Tile::RunningGenerator) note_generator(level, cell, plan);
    });
    return plan;
}

}  // namespace

PlanOfRooms plan_rooms(const Level& level) { return plan_part(level, level.tiles.area()); }

PlanOfRooms plan_rooms_round(const Level& level, Cell cell) {
    const Cell size{std::min(level.tiles.width(), kMostTilesOnPlan), std::min(level.tiles.height(), kMostTilesOnPlan)};
    const Area corners{{0, 0}, Cell{level.tiles.width(), level.tiles.height()} - size};
    const Cell first = corners.nearest_to(cell - Cell{size.x / 2, size.y / 2});
    return plan_part(level, {first, first + size - Cell{1, 1}});
}

}  // namespace shadowlight
