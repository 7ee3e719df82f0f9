#include "levels/strata.hpp"

namespace shadowlight {
namespace {

constexpr int kPatchSide = 6;
constexpr int kGrain = 20;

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

void lay_strata(Level& level, Random& random) {
    Grid<int> corners(level.tiles.width() / kPatchSide + 2, level.tiles.height() / kPatchSide + 2);
    for (int& corner : corners.values()) corner = random.below(kUnbreakable);

    level.hardness = Grid<std::uint8_t>(level.tiles.width(), level.tiles.height());
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] != Tile::Rock) return;
        const int hardness = blend_corners(corners, cell) + random.between(-kGrain, kGrain);
        level.hardness[cell] = static_cast<std::uint8_t>(std::clamp(hardness, 1, kUnbreakable - 1));
    });
}

}  // namespace shadowlight
