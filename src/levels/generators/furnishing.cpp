#include "levels/generators/furnishing.hpp"

#include <limits>

#include "grid/arc.hpp"
#include "grid/cell_pool.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"

namespace shadowlight::levels {
namespace {

constexpr char kUnassignedRelic = kRelicSigns.front();

constexpr int kVaultRadius = 1;
constexpr int kDoorstepTries = 2000;

Area with_wall(Area inside) { return inside.shrunk(-1); }

bool fits_vault(const Level& level, Area inside, const std::vector<Area>& others) {
    const Area walled = with_wall(inside);
    const auto overlaps = [&](Area other) { return !walled.clipped_to(with_wall(other)).is_empty(); };
    return walled.cells_where([&](Cell cell) { return level.tile_at(cell) != Tile::Rock; }).empty() &&
           std::ranges::none_of(others, overlaps);
}

constexpr int kStepsToFirstBattery = 4;
constexpr int kStepsToFirstRelic = 9;
constexpr int kStepsToFirstCreature = 24;
constexpr int kGuardReach = 3;  // from a sleeper to the item that it lies by

// Hands out tiles, each at most once.
class FreeFloor {
public:
    // The floor of `area`, as it is now.
    FreeFloor(const Level& level, Area area, int spread)
        : free_(area, area.cells_where([&](Cell cell) { return level.tiles[cell] == Tile::Floor; })), spread_(spread) {}

    int size() const { return free_.size(); }
    bool contains(Cell cell) const { return free_.contains(cell); }

    void keep_clear(Cell centre, int radius) {
        free_.remove(Area::around(centre, radius));
        taken_ = {centre};
    }

    Cell take(Random& random) {
        Cell best = random.pick(free_);
        for (int drawn = 1; drawn < spread_; ++drawn) {
            const Cell other = random.pick(free_);
            if (isolation(other) > isolation(best)) best = other;
        }
        return take(best);
    }

    Cell take(Cell cell) {
        free_.remove(cell);
        taken_.push_back(cell);
        return cell;
    }

private:
    int isolation(Cell cell) const {
        int nearest = std::numeric_limits<int>::max();
        for (const Cell other : taken_) nearest = std::min(nearest, squared_distance(cell, other));
        return nearest;
    }

    CellPool free_;
    std::vector<Cell> taken_;
    int spread_;
};

// What is still to be placed.
struct ItemCounts {
    int vaults = 0;
    int keys = 0;
    int batteries = 0;
    int relics = 0;
};

ItemCounts roll_item_counts(const FurnishingPlan& plan, Random& random) {
    ItemCounts stock{.vaults = random.within(plan.vaults),
                     .batteries = plan.batteries,
                     .relics = static_cast<int>(plan.relics.size())};
    if (plan.key_per_vault) stock.keys = stock.vaults;
    for (int supply = 0; supply < plan.supplies; ++supply) ++(random.chance(1, 2) ? stock.keys : stock.batteries);
    stock.vaults = std::min(stock.vaults, stock.keys);
    return stock;
}

// A relic and a battery, while there are any.
void stock_vault(Level& level, Area vault, ItemCounts& stock, Random& random) {
    FreeFloor vault_floor(level, vault, 1);
    const auto place_one = [&](char sign, int& left) {
        if (left == 0) return;
        level.items.push_back({vault_floor.take(random), sign});
        --left;
    };
    place_one(kUnassignedRelic, stock.relics);
    place_one(kBatterySign, stock.batteries);
}

std::optional<Cell> along_route(const Level& level, int steps) {
    const DistanceMap route = walk_distances(level, find_tile(level, Tile::Ladder).value_or(level.start));
    std::optional<Cell> cell = level.start;
    for (int walked = 0; cell && walked < steps; ++walked) cell = route.toward_source(*cell);
    return cell && level.tiles[*cell] == Tile::Floor ? cell : std::nullopt;
}

void assign_relics(Level& level, const FurnishingPlan& plan, Random& random) {
    std::string relics = plan.relics;
    if (plan.relics_in_order) {
        const DistanceMap steps = walk_distances(level, level.start);
        std::ranges::stable_sort(level.items, {},
                                 [&](const Spawn& item) { return steps.at(item.cell).value_or(kUnlimitedReach); });
    } else {
        random.shuffle(relics);
    }
    auto next = relics.begin();
    for (Spawn& item : level.items)
        if (item.sign == kUnassignedRelic) item.sign = *next++;
}

// In reading order, and some more than once.
std::vector<Cell> sleeper_cells_near_items(const Level& level, const CellPool& beds) {
    std::vector<Cell> posts;
    for (const Spawn& item : level.items) {
        Area::around(item.cell, kGuardReach).for_each_cell([&](Cell cell) {
            if (beds.contains(cell) && is_within(cell, item.cell, kGuardReach)) posts.push_back(cell);
        });
    }
    std::ranges::sort(posts, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    return posts;
}

// Each has floor all round it, so there is always a way to creep past.
bool place_sleepers(Level& level, const std::string& signs, FreeFloor& outside, Random& random) {
    if (signs.empty()) return true;
    const auto is_bed = [&](Cell cell) {
        const auto is_floor = [&](Direction way) { return level.tile_at(cell + way) == Tile::Floor; };
        return outside.contains(cell) && std::ranges::all_of(kDirections, is_floor);
    };
    const Area area = level.tiles.area();
    CellPool beds(area, area.cells_where(is_bed));
    CellPool posts(area, sleeper_cells_near_items(level, beds));
    for (const char sign : signs) {
        if (beds.empty()) return false;
        const Cell bed = outside.take(random.pick(posts.empty() ? beds : posts));
        level.spawns.push_back({bed, sign});
        beds.remove(Area::around(bed, kGuardReach));
        posts.remove(Area::around(bed, kGuardReach));
    }
    return true;
}

// As a map file would list them, so that a level is the same once written and read back.
template <typename Placed>
void sort_in_reading_order(std::vector<Placed>& things) {
    std::ranges::sort(things, {}, [](const Placed& thing) { return std::pair(thing.cell.y, thing.cell.x); });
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

bool furnish(Level& level, const FurnishingPlan& plan, Random& random) {
    FreeFloor outside(level, level.tiles.area(), plan.spread);
    ItemCounts stock = roll_item_counts(plan, random);
    const std::vector<Area> vaults = dig_vaults(level, stock.vaults, random);
    if (std::ssize(vaults) < std::max(stock.vaults, plan.vaults.least)) return false;
    for (const Area vault : vaults) stock_vault(level, vault, stock, random);

    outside.keep_clear(level.start, 0);
    if (plan.relic_on_route && stock.relics > 0) {
        const std::optional<Cell> cell = along_route(level, kStepsToFirstRelic);
        if (!cell) return false;
        level.items.push_back({outside.take(*cell), kUnassignedRelic});
        stock.relics -= 1;
    }
    if (plan.lessons_on_route && stock.batteries > 0) {
        const std::optional<Cell> cell = along_route(level, kStepsToFirstBattery);
        if (!cell) return false;
        level.items.push_back({outside.take(*cell), kBatterySign});
        level.heading = heading_of(direction_of(*cell - level.start));
        stock.batteries -= 1;
    }
    if (outside.size() < stock.relics + stock.keys + stock.batteries) return false;
    const auto scatter = [&](char sign, int count) {
        for (int placed = 0; placed < count; ++placed) level.items.push_back({outside.take(random), sign});
    };
    scatter(kUnassignedRelic, stock.relics);
    scatter(kKeySign, stock.keys);
    scatter(kBatterySign, stock.batteries);
    assign_relics(level, plan, random);

    outside.keep_clear(level.start, plan.creature_clearance);
    if (!place_sleepers(level, plan.sleepers, outside, random)) return false;
    if (outside.size() < std::ssize(plan.creatures)) return false;
    std::optional<Cell> ambush = plan.lessons_on_route ? along_route(level, kStepsToFirstCreature) : std::nullopt;
    for (const char sign : plan.creatures) {
        const bool waits = ambush && outside.contains(*ambush);
        level.spawns.push_back({waits ? outside.take(*ambush) : outside.take(random), sign});
    }

    sort_in_reading_order(level.items);
    sort_in_reading_order(level.spawns);
    return true;
}

}  // namespace shadowlight::levels
