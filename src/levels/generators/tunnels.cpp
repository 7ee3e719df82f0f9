#include "levels/generators/tunnels.hpp"

#include "grid/cell_pool.hpp"
#include "levels/exits.hpp"

namespace shadowlight::levels {
namespace {

constexpr int kTriesToFit = 5;
// Two exits this far apart have a whole ring of floor each.
constexpr int kExitSpacing = 3;

// Opens tiles, and keeps the list of rock that shares a side with what is open.
class Tunneller {
public:
    explicit Tunneller(Level& level) : level_(level), faces_(level.tiles.area()) {}

    void open(Cell cell) {
        level_.tiles[cell] = Tile::Floor;
        faces_.remove(cell);
        for (const Direction direction : kStraightDirections)
            if (level_.tile_at(cell + direction) == Tile::Rock) faces_.add(cell + direction);
    }

    void branch(Range lengths, Random& random) {
        if (faces_.empty()) return;
        const Cell mouth = random.pick(faces_);
        open(mouth);
        for (int attempt = 0; attempt < kTriesToFit; ++attempt) {
            const Cell along = offset_of(random.pick(kStraightDirections));
            const int length = random.within(lengths);
            if (level_.tile_at(mouth + along * length) == Tile::Bedrock) continue;
            for (int dug = 1; dug <= length; ++dug) open(mouth + along * dug);
            return;
        }
    }

private:
    Level& level_;
    CellPool faces_;
};

std::optional<Cell> place_exit_where(Level& level, Tile exit, Random& random, const CellPredicate& suits) {
    const std::vector<Cell> sites = level.tiles.area().shrunk(2).cells_where(
        [&](Cell cell) { return level.tiles[cell] == Tile::Floor && suits(cell); });
    if (sites.empty()) return std::nullopt;
    const Cell site = random.pick(sites);
    place_exit(level, site, exit);
    return site;
}

}  // namespace

bool dig_tunnels(Level& level, const LevelPlan& plan, Random& random) {
    const Cell centre{plan.side / 2, plan.side / 2};
    Tunneller tunneller(level);
    tunneller.open(centre);
    for (int tunnel = 0; tunnel < plan.tunnels.count; ++tunnel) tunneller.branch(plan.tunnels.length, random);
    level.start = centre;

    const std::optional<Cell> ladder = place_exit_where(level, Tile::Ladder, random, [&](Cell cell) {
        return std::min(std::abs(cell.x - centre.x), std::abs(cell.y - centre.y)) >= plan.tunnels.ladder_offset;
    });
    if (!ladder || !plan.has_hatch) return ladder.has_value();

    const std::optional<Cell> hatch = place_exit_where(
        level, Tile::Hatch, random, [&](Cell cell) { return steps_between(cell, *ladder) >= kExitSpacing; });
    if (hatch) level.start = *hatch + Direction::North;
    return hatch.has_value();
}

}  // namespace shadowlight::levels
