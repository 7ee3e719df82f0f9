#include "levels/berth.hpp"

namespace shadowlight {
namespace {

constexpr Area kBerths{{0, 0}, {2, 2}};
constexpr std::uint64_t kBerthStream = ~std::uint64_t{0};  // no level has this number

// From one slot into the next.
struct Crossing {
    Direction direction = Direction::North;
    int aside = 0;  // tiles from the middle of the wall, east or south
};

Crossing next_crossing(Cell berth, Direction arrived_by, int leeway, Random& random) {
    Direction direction = arrived_by;
    do direction = rotated(arrived_by, 2 * random.between(-1, 1));
    while (!kBerths.contains(berth + direction));
    return {direction, random.between(-leeway, leeway)};
}

Doorway doorway_in(Cell middle, int half_side, Direction wall, int aside) {
    const Cell outward = offset_of(wall);
    const Cell along{outward.x == 0 ? 1 : 0, outward.y == 0 ? 1 : 0};
    return {middle + outward * (half_side + 1) + along * aside, rotated(wall, 4)};
}

}  // namespace

Berth berth_of(const ChamberPlan& plan, std::uint64_t seed, int level_number) {
    const int leeway = plan.size.least / 2 - 3;  // clear of the smallest chamber's corners
    Random random = Random::stream(seed, kBerthStream);
    Cell berth{1, 1};
    Crossing in;
    Crossing out = next_crossing(berth, in.direction, leeway, random);
    for (int number = 1; number < level_number; ++number) {
        in = out;
        berth = berth + in.direction;
        out = next_crossing(berth, in.direction, leeway, random);
    }

    const int half_side = plan.size.most / 2 + kBerthMargin;
    const int pitch = 2 * half_side + 2;
    const Cell middle = berth * pitch + Cell{half_side + 1, half_side + 1};
    return {.level_number = level_number,
            .grid_side = kBerths.width() * pitch + 1,
            .area = Area::around(middle, half_side),
            .entrance = doorway_in(middle, half_side, rotated(in.direction, 4), in.aside),
            .exit = doorway_in(middle, half_side, out.direction, out.aside)};
}

}  // namespace shadowlight
