#include "levels/generators/chamber_slot.hpp"

namespace shadowlight::levels {
namespace {

constexpr Area kChamberSlots{{0, 0}, {2, 2}};
constexpr std::uint64_t kChamberSlotStream = ~std::uint64_t{0};  // no level has this number

// From one slot into the next.
struct Crossing {
    Direction direction = Direction::North;
    int offset = 0;  // tiles from the middle of the wall, east or south
};

Crossing next_crossing(Cell slot, Direction arrived_by, int max_offset, Random& random) {
    Direction direction = arrived_by;
    do direction = rotated(arrived_by, 2 * random.between(-1, 1));
    while (!kChamberSlots.contains(slot + direction));
    return {direction, random.between(-max_offset, max_offset)};
}

Doorway doorway_in(Cell middle, int half_side, Direction wall, int offset) {
    const Cell outward = offset_of(wall);
    const Cell along{outward.x == 0 ? 1 : 0, outward.y == 0 ? 1 : 0};
    return {middle + outward * (half_side + 1) + along * offset, rotated(wall, 4)};
}

}  // namespace

ChamberSlot chamber_slot_of(const ChamberPlan& plan, std::uint64_t seed, int level_number) {
    const int max_offset = plan.size.least / 2 - 3;  // clear of the smallest chamber's corners
    Random random = Random::stream(seed, kChamberSlotStream);
    Cell slot{1, 1};
    Crossing in;
    Crossing out = next_crossing(slot, in.direction, max_offset, random);
    for (int number = 1; number < level_number; ++number) {
        in = out;
        slot = slot + in.direction;
        out = next_crossing(slot, in.direction, max_offset, random);
    }

    const int half_side = plan.size.most / 2 + kChamberSlotMargin;
    const int pitch = 2 * half_side + 2;
    const Cell middle = slot * pitch + Cell{half_side + 1, half_side + 1};
    return {.level_number = level_number,
            .grid_side = kChamberSlots.width() * pitch + 1,
            .area = Area::around(middle, half_side),
            .entrance = doorway_in(middle, half_side, rotated(in.direction, 4), in.offset),
            .exit = doorway_in(middle, half_side, out.direction, out.offset)};
}

}  // namespace shadowlight::levels
