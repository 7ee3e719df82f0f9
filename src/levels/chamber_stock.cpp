#include "levels/chamber_stock.hpp"

#include "levels/paths.hpp"

namespace shadowlight {
namespace {

constexpr int kErrandSteps = 5;  // the least from the entrance to the key, and from the key to the chest
constexpr int kChestToExit = 3;
constexpr int kGuardsPost = 2;  // steps from what it guards

class ChamberStocker {
public:
    ChamberStocker(Level& level, ChamberSite& site, const Berth& berth, Mouths mouths, Random& random)
        : level_(level), site_(site), berth_(berth), mouths_(mouths), random_(random) {}

    bool place_key_and_chest() {
        const auto key = site_.take([&](Cell at) { return steps_between(at, mouths_.entrance) >= kErrandSteps; });
        if (!key) return false;
        const std::optional<Cell> chest = site_.take([&](Cell at) {
            return steps_between(at, *key) >= kErrandSteps && steps_between(at, mouths_.exit) >= kChestToExit &&
                   site_.can_spare(at) &&
                   std::ranges::any_of(kStraightDirections, [&](Direction side) { return site_.is_free(at + side); });
        });
        if (!chest) return false;
        trace_errand({level_.start, *key, *chest, mouths_.exit});
        level_.items.push_back({*key, ItemKind::Key});
        level_.tiles[*chest] = Tile::Chest;
        site_.reserve(Area::around(*chest, 1));
        return true;
    }

    // One trap is always kept for the way out.
    void place_gear_and_traps(const std::vector<Offering>& stock, int traps) {
        std::string found;
        for (const Offering& gear : stock)
            if (berth_.level_number >= gear.from_level && random_.chance(gear.chance, 100)) found += gear.sign;
        random_.shuffle(found);
        for (const char sign : found) {
            std::optional<Cell> cell = traps > 1 ? dig_niche() : std::nullopt;
            if (cell) --traps;
            if (!cell) cell = out_of_the_way();
            if (cell) level_.items.push_back({.cell = *cell, .kind = ItemKind::Gear, .sign = sign});
        }
        if (traps > 0 && random_.chance(1, 2)) {
            level_.tiles[mouths_.exit + rotated(berth_.exit.inward, 4)] = Tile::Spikes;
            --traps;
        }
        scatter(Tile::Spikes, traps, [&](Cell at) { return steps_off_errand(at) <= 1; });
    }

    void scatter(Tile tile, int count, const CellTest& test) {
        for (; count > 0; --count)
            if (const std::optional<Cell> cell = site_.take(test)) level_.tiles[*cell] = tile;
    }

    void place_creatures(const std::vector<Offering>& stock, int count) {
        std::string signs;
        for (const Offering& kind : stock)
            if (berth_.level_number >= kind.from_level) signs += kind.sign;
        const auto is_clear = [&](Cell at) { return steps_between(at, mouths_.entrance) > kChamberClearance; };
        count = signs.empty() ? 0 : std::min(count, berth_.area.width() * berth_.area.height());
        for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
            std::optional<Cell> cell;
            if (index < unguarded_.size())
                cell = site_.take(
                    [&](Cell at) { return is_clear(at) && steps_between(at, unguarded_[index]) <= kGuardsPost; });
            if (!cell) cell = site_.take(is_clear);
            if (cell) level_.spawns.push_back({*cell, random_.pick(signs)});
        }
    }

private:
    void trace_errand(const std::array<Cell, 4>& stops) {
        for (std::size_t leg = 1; leg < stops.size(); ++leg) {
            const DistanceMap distances = walk_distances(level_, stops[leg], 4 * berth_.area.width());
            for (std::optional<Cell> cell = stops[leg - 1]; cell; cell = distances.toward_source(*cell))
                errand_.push_back(*cell);
        }
    }

    int steps_off_errand(Cell cell) const {
        int least = kUnlimitedReach;
        for (const Cell step : errand_) least = std::min(least, steps_between(cell, step));
        return least;
    }

    // Two tiles deep, and walled all round but for its mouth, so that no diagonal step gets past the spikes.
    bool has_room_for_niche(Cell front, Direction inward) const {
        const Cell back = front + inward + inward;
        return berth_.area.contains(back) &&
               Area::around(back, 1).cells_where([&](Cell cell) { return !is_rock(level_.tile_at(cell)); }).empty();
    }

    std::optional<Cell> dig_niche() {
        Direction inward = Direction::North;
        const std::optional<Cell> front = site_.take([&](Cell at) {
            inward = random_.pick(kStraightDirections);
            return has_room_for_niche(at, inward);
        });
        if (!front) return std::nullopt;
        level_.tiles[*front + inward] = Tile::Spikes;
        level_.tiles[*front + inward + inward] = Tile::Floor;
        return *front + inward + inward;
    }

    std::optional<Cell> out_of_the_way() {
        for (const int detour : {3, 2}) {
            const std::optional<Cell> cell = site_.take([&](Cell at) {
                return steps_off_errand(at) >= detour && steps_between(at, mouths_.entrance) > kChamberClearance;
            });
            if (cell) return unguarded_.emplace_back(*cell);
        }
        return std::nullopt;
    }

    Level& level_;
    ChamberSite& site_;
    const Berth& berth_;
    Mouths mouths_;
    Random& random_;
    std::vector<Cell> errand_;  // the shortest way by the key and the chest to the exit
    std::vector<Cell> unguarded_;
};

}  // namespace

bool stock_chamber(Level& level, ChamberSite& site, const ChamberPlan& plan, const Berth& berth, Mouths mouths,
                   Random& random) {
    ChamberStocker stocker(level, site, berth, mouths, random);
    if (!stocker.place_key_and_chest()) return false;
    stocker.place_gear_and_traps(plan.gear, random.within(plan.traps));
    stocker.scatter(Tile::Obstacle, random.within(plan.obstacles), [&](Cell at) { return site.can_spare(at); });
    const int extra = plan.levels_per_creature > 0 ? berth.level_number / plan.levels_per_creature : 0;
    stocker.place_creatures(plan.creatures, plan.creature_count + extra);
    stocker.scatter(Tile::Decoration, random.within(plan.decorations), [](Cell /*anywhere*/) { return true; });
    return true;
}

}  // namespace shadowlight
