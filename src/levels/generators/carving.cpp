#include "levels/generators/carving.hpp"

#include <set>
#include <tuple>

namespace shadowlight::levels {
namespace {

constexpr int kLongestStraight = 5;
constexpr int kBendDivisor = 4;  // a stretch bends aside by up to its length over this

void carve(Level& level, Cell cell) {
    if (level.tile_at(cell) == Tile::Rock) level.tiles[cell] = Tile::Floor;
}

void carve_straight(Level& level, Cell from, Cell to, int width) {
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell sign{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (Cell gone; gone.x <= span.x && gone.y <= span.y;) {
        const Cell cell = from + Cell{gone.x * sign.x, gone.y * sign.y};
        Area{cell, cell + Cell{width - 1, width - 1}}.for_each_cell([&](Cell near) { carve(level, near); });
        const bool x_lags = (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x;
        ++(x_lags ? gone.x : gone.y);
    }
}

// `corner` is the first of 2x2 tiles.
bool is_crack(const Level& level, Cell corner) {
    const auto is_floor = [&](int x, int y) { return level.tiles[corner + Cell{x, y}] == Tile::Floor; };
    return is_floor(0, 0) != is_floor(1, 0) && is_floor(0, 0) == is_floor(1, 1) && is_floor(1, 0) == is_floor(0, 1);
}

constexpr int kPatchSide = 6;
constexpr int kHardnessNoise = 20;

// Between the values at the four corners of the patch that holds `cell`.
int blend_corners(const Grid<int>& corners, Cell cell) {
    const Cell patch{cell.x / kPatchSide, cell.y / kPatchSide};
    const Cell within = cell - patch * kPatchSide;
    const auto along_row = [&](Cell corner) {
        return corners[corner] * (kPatchSide - within.x) + corners[corner + Direction::East] * within.x;
    };
    return (along_row(patch) * (kPatchSide - within.y) + along_row(patch + Direction::South) * within.y) /
           (kPatchSide * kPatchSide);
}

}  // namespace

Cell jitter(Cell cell, int reach, Random& random) {
    return cell + Cell{random.between(-reach, reach), random.between(-reach, reach)};
}

void carve_disc(Level& level, Cell centre, int radius) {
    Area::around(centre, radius).for_each_cell([&](Cell cell) {
        // Out to half a tile more, or the disc would have a spike at each compass point.
        if (squared_distance(cell, centre) <= radius * (radius + 1)) carve(level, cell);
    });
}

// Pushes the middle aside, and does the same to both halves.
void carve_winding(Level& level, Cell from, Cell to, int width, Random& random) {
    const int length = steps_between(from, to);
    if (length <= kLongestStraight) {
        carve_straight(level, from, to, width);
        return;
    }
    const Area inside = level.tiles.area().shrunk(2);
    const Cell pushed = jitter({(from.x + to.x) / 2, (from.y + to.y) / 2}, length / kBendDivisor, random);
    const Cell middle = inside.nearest_to(pushed);
    carve_winding(level, from, middle, width, random);
    carve_winding(level, middle, to, width, random);
}

// Sweeps in reading order until none is left. Widening one can make another, but only beside it, so a sweep visits
// just those places.
void widen_cracks(Level& level) {
    const Area inside = level.tiles.area().shrunk(1);
    const Area corners{inside.first, inside.last - Cell{1, 1}};
    std::set<std::tuple<int, int, int>> visits;  // sweep, y, x
    corners.for_each_cell([&](Cell corner) {
        if (is_crack(level, corner)) visits.emplace(0, corner.y, corner.x);
    });
    while (!visits.empty()) {
        const auto visit = visits.extract(visits.begin()).value();
        const int sweep = std::get<0>(visit);
        const Cell corner{std::get<2>(visit), std::get<1>(visit)};
        if (!is_crack(level, corner)) continue;
        carve(level, level.tiles[corner] == Tile::Floor ? corner + Direction::East : corner);
        Area::around(corner, 1).clipped_to(corners).for_each_cell([&](Cell near) {
            const bool is_ahead = std::tuple(sweep, near.y, near.x) > visit;
            if (is_crack(level, near)) visits.emplace(is_ahead ? sweep : sweep + 1, near.y, near.x);
        });
    }
}

void generate_hardness(Level& level, Random& random) {
    Grid<int> corners(level.tiles.width() / kPatchSide + 2, level.tiles.height() / kPatchSide + 2);
    for (int& corner : corners.values()) corner = random.below(kUnbreakable);

    level.hardness = Grid<std::uint8_t>(level.tiles.width(), level.tiles.height());
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] != Tile::Rock) return;
        const int hardness = blend_corners(corners, cell) + random.between(-kHardnessNoise, kHardnessNoise);
        level.hardness[cell] = static_cast<std::uint8_t>(std::clamp(hardness, 1, kUnbreakable - 1));
    });
}

}  // namespace shadowlight::levels
