#include "levels/chamber.hpp"

#include <stdexcept>

#include "levels/chamber_site.hpp"
#include "levels/chamber_stock.hpp"

namespace shadowlight {
namespace {

constexpr int kChamberAttempts = 200;
constexpr int kTilesOfWallPerButtress = 6;

Area hall_in(const Berth& berth, Range size, Random& random) {
    const int width = random.within(size);
    const int height = random.within(size);
    const Cell first = berth.area.first + Cell{(berth.area.width() - width) / 2, (berth.area.height() - height) / 2};
    return {first, first + Cell{width - 1, height - 1}};
}

// Each corner is cut off by its own amount.
void carve_hall(Level& level, Area hall, Random& random) {
    const std::array<Cell, 4> corners{hall.first, Cell{hall.last.x, hall.first.y}, Cell{hall.first.x, hall.last.y},
                                      hall.last};
    hall.for_each_cell([&](Cell cell) { level.tiles[cell] = Tile::Floor; });
    for (const Cell corner : corners) {
        const int cut = random.between(1, std::min(hall.width(), hall.height()) / 3);
        hall.for_each_cell([&](Cell cell) {
            if (std::abs(cell.x - corner.x) + std::abs(cell.y - corner.y) < cut) level.tiles[cell] = Tile::Bedrock;
        });
    }
}

// Returns the first tile of the interior, to which the passage leads.
Cell carve_throat(Level& level, Doorway doorway, Tile door) {
    level.tiles[doorway.door] = door;
    Cell cell = doorway.door + doorway.inward;
    for (; level.tiles[cell] != Tile::Floor; cell = cell + doorway.inward) level.tiles[cell] = Tile::Floor;
    return cell;
}

int rock_beside(const Level& level, Cell cell) {
    return static_cast<int>(
        std::ranges::count_if(kDirections, [&](Direction side) { return is_rock(level.tile_at(cell + side)); }));
}

void raise_buttresses(Level& level, ChamberSite& site, Area hall) {
    for (int left = 2 * (hall.width() + hall.height()) / kTilesOfWallPerButtress; left > 0; --left) {
        const auto cell = site.take([&](Cell at) { return rock_beside(level, at) >= 3 && site.can_spare(at); });
        if (cell) level.tiles[*cell] = Tile::Bedrock;
    }
}

// They stand free, one to three tiles thick: something to hide behind, and to lead a pursuer round.
void raise_pillars(Level& level, ChamberSite& site, int count, Random& random) {
    for (; count > 0; --count) {
        const std::optional<Cell> foot = site.take([&](Cell at) { return rock_beside(level, at) == 0; });
        if (!foot) continue;
        level.tiles[*foot] = Tile::Bedrock;
        for (int growth = random.between(0, 3); growth > 0; --growth) {
            const Cell beside = *foot + random.pick(kStraightDirections);
            if (site.is_free(beside) && site.can_spare(beside)) level.tiles[beside] = Tile::Bedrock;
        }
    }
}

std::optional<Level> attempt_chamber(const LevelPlan& plan, const Berth& berth, Random& random) {
    Level level{.scenery = plan.scenery,
                .tiles = Grid<Tile>(berth.grid_side, berth.grid_side, Tile::Bedrock),
                .start = berth.entrance.door + berth.entrance.inward,
                .heading = heading_of(berth.entrance.inward),
                .rooms = {berth.area}};
    const Area hall = hall_in(berth, plan.chamber.size, random);
    carve_hall(level, hall, random);
    ChamberSite site(level, hall, random);
    const Mouths mouths{.entrance = carve_throat(level, berth.entrance, Tile::SealedDoor),
                        .exit = carve_throat(level, berth.exit, Tile::Door)};
    site.reserve(Area::around(mouths.entrance, 1));
    site.reserve(Area::around(mouths.exit, 1));
    raise_buttresses(level, site, hall);
    raise_pillars(level, site, random.within(plan.chamber.pillars), random);
    if (!stock_chamber(level, site, plan.chamber, berth, mouths, random)) return std::nullopt;
    return level;
}

}  // namespace

Level make_chamber(const LevelPlan& plan, const Berth& berth, Random& random) {
    for (int attempt = 0; attempt < kChamberAttempts; ++attempt)
        if (std::optional<Level> level = attempt_chamber(plan, berth, random)) return std::move(*level);
    throw std::runtime_error("no chamber fits the mode's numbers. Make it larger, or give it fewer pillars.");
}

}  // namespace shadowlight
