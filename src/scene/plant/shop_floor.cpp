#include "scene/plant/shop_floor.hpp"

#include <tuple>

#include "cave/space.hpp"
#include "scene/models/ironwork.hpp"
#include "scene/plant/trades.hpp"

namespace shadowlight {
namespace {

constexpr int kLongestRowOfMachines = 16;  // that is looked along
constexpr int kLongestMachine = 3;
constexpr int kOpenFloorLooksTiles = 6;

// How many cells in a line from `cell`, and not counting it, pass the test.
template <typename Test>
int length_of_line(Cell cell, Direction way, int most, Test test) {
    int length = 0;
    while (length < most && test(cell + offset_of(way) * (length + 1))) ++length;
    return length;
}

// East or south: the way that obstacles stretch further through this one.
Direction lie_of_machines(const Level& level, Cell cell) {
    const auto stretch = [&](Direction way) {
        const auto is_obstacle = [&](Cell other) { return level.tile_at(other) == Tile::Obstacle; };
        return length_of_line(cell, way, kLongestRowOfMachines, is_obstacle) +
               length_of_line(cell, rotated(way, 4), kLongestRowOfMachines, is_obstacle);
    };
    return stretch(Direction::East) >= stretch(Direction::South) ? Direction::East : Direction::South;
}

// Seams and doors count, so that nothing turns round when one is broken or opened.
bool is_standing_room(Tile tile) {
    return !is_rock(tile) && tile != Tile::Chasm && (!is_furniture(tile) || tile == Tile::Seam);
}

int room_toward(const Level& level, Cell cell, Direction way) {
    return length_of_line(cell, way, kOpenFloorLooksTiles,
                          [&](Cell other) { return is_standing_room(level.tile_at(other)); });
}

}  // namespace

PlacedMachine machine_at(const Level& level, Cell cell, std::uint64_t seed) {
    const Direction lie = lie_of_machines(level, cell);
    const auto is_in_row = [&](Cell other) {
        return level.tile_at(other) == Tile::Obstacle && lie_of_machines(level, other) == lie;
    };
    const int before = length_of_line(cell, rotated(lie, 4), kLongestRowOfMachines, is_in_row);
    const int row = before + 1 + length_of_line(cell, lie, kLongestRowOfMachines, is_in_row);

    // The row is shared as evenly as it can be among as few machines as will fill it.
    const int machines = (row + kLongestMachine - 1) / kLongestMachine;
    const auto start_of = [&](int machine) { return (machine * row + machines - 1) / machines; };
    const int index = before * machines / row;
    const int along = before - start_of(index);
    const int length = start_of(index + 1) - start_of(index);
    const Cell head = cell - offset_of(lie) * along;

    const Trade& trade = trade_at(level, head, seed);
    const std::vector<const MachineKind*>& kinds = length > 1 ? trade.long_machines : trade.single_machines;
    Dice dice(head, seed + 4);
    PlacedMachine placed{kinds[dice.count(0, static_cast<int>(kinds.size()) - 1)],
                         {along == 0, along == length - 1, dice.chance(0.75F) ? trade.paint : finish::kBlueGrey},
                         static_cast<float>(heading_of(rotated(lie, -2)))};
    if (!placed.kind->is_long) placed.section.is_first = placed.section.is_last = true;
    if (length == 1) {
        placed.bearing = bearing_to_open_floor(level, cell);
    } else if (room_toward(level, head, rotated(lie, 2)) > room_toward(level, head, rotated(lie, -2))) {
        placed.bearing += 180.0F;
        std::swap(placed.section.is_first, placed.section.is_last);
    }
    return placed;
}

BeltJoints joints_of_belt(const Level& level, Cell belt) {
    const Direction way = direction_of_belt(level.tile_at(belt));
    const auto is_fed_from = [&](int eighths) {
        return level.tile_at(belt + rotated(way, eighths)) == belt_toward(rotated(way, eighths + 4));
    };
    return {.from_behind = is_fed_from(4),
            .from_left = is_fed_from(-2),
            .from_right = is_fed_from(2),
            .goes_on = is_belt(level.tile_at(belt + way)) && !is_fed_from(0)};
}

float bearing_to_open_floor(const Level& level, Cell cell) {
    const auto suitability = [&](Direction way) {
        const int room = room_toward(level, cell, way);
        return std::tuple(room > 0, is_rock(level.tile_at(cell + rotated(way, 4))), room);
    };
    return static_cast<float>(heading_of(std::ranges::max(kStraightDirections, {}, suitability)));
}

float bearing_through_row(const Level& level, Cell cell) {
    const auto hold = [&](Direction side) {
        const Tile tile = level.tile_at(cell + side);
        if (is_doorway(tile)) return 3;
        return is_rock(tile) ? 2 : static_cast<int>(tile == Tile::Obstacle);
    };
    return hold(Direction::East) + hold(Direction::West) >= hold(Direction::North) + hold(Direction::South) ? 0.0F
                                                                                                            : 90.0F;
}

}  // namespace shadowlight
