#include "levels/vaults.hpp"

namespace shadowlight {
namespace {

constexpr int kVaultRadius = 1;
constexpr int kDoorstepTries = 2000;

Area with_wall(Area inside) { return inside.shrunk(-1); }

bool fits_vault(const Level& level, Area inside, const std::vector<Area>& others) {
    const Area walled = with_wall(inside);
    const auto overlaps = [&](Area other) { return !walled.clipped_to(with_wall(other)).is_empty(); };
    return walled.cells_where([&](Cell cell) { return level.tile_at(cell) != Tile::Rock; }).empty() &&
           std::ranges::none_of(others, overlaps);
}

}  // namespace

std::vector<Area> dig_vaults(Level& level, int count, Random& random) {
    const std::vector<Cell> doorsteps =
        level.tiles.area().cells_where([&](Cell cell) { return level.tiles[cell] == Tile::Floor; });
    std::vector<Area> vaults;
    for (int attempt = 0; attempt < kDoorstepTries && std::ssize(vaults) < count; ++attempt) {
        const Cell inward = offset_of(random.pick(kStraightDirections));
        const Cell gate = random.pick(doorsteps) + inward;
        const Area inside = Area::around(gate + inward * (kVaultRadius + 1), kVaultRadius);
        if (!fits_vault(level, inside, vaults)) continue;

        inside.for_each_cell([&](Cell cell) { level.tiles[cell] = Tile::Floor; });
        level.tiles[gate] = Tile::Gate;
        level.rooms.push_back(inside);
        vaults.push_back(inside);
    }
    return vaults;
}

}  // namespace shadowlight
