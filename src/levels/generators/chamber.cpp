#include "levels/generators/chamber.hpp"

#include <stdexcept>

#include "levels/paths.hpp"

namespace shadowlight::levels {
namespace {

constexpr int kMinObjectiveSteps = 5;  // the least from the entrance to the key, and from the key to the chest
constexpr int kChestToExit = 3;
constexpr int kGuardDistance = 2;  // steps from what it guards

class ChamberStocker {
public:
    ChamberStocker(Level& level, ChamberPlacer& placer, const ChamberSlot& slot, ChamberEntries entries, Random& random)
        : level_(level), placer_(placer), slot_(slot), entries_(entries), random_(random) {}

    bool place_key_and_chest() {
        const auto key =
            placer_.take([&](Cell at) { return steps_between(at, entries_.entrance) >= kMinObjectiveSteps; });
        if (!key) return false;
        const std::optional<Cell> chest = placer_.take([&](Cell at) {
            return steps_between(at, *key) >= kMinObjectiveSteps && steps_between(at, entries_.exit) >= kChestToExit &&
                   placer_.can_block(at) &&
                   std::ranges::any_of(kStraightDirections, [&](Direction side) { return placer_.is_free(at + side); });
        });
        if (!chest) return false;
        trace_route({level_.start, *key, *chest, entries_.exit});
        level_.items.push_back({*key, kKeySign});
        level_.tiles[*chest] = Tile::Chest;
        placer_.reserve(Area::around(*chest, 1));
        return true;
    }

    // One trap is always kept for the way out.
    void place_items_and_traps(const std::vector<ChamberSpawnEntry>& stock, int traps) {
        std::string found;
        for (const ChamberSpawnEntry& item : stock)
            if (slot_.level_number >= item.from_level && random_.chance(item.chance, 100)) found += item.sign;
        random_.shuffle(found);
        for (const char sign : found) {
            std::optional<Cell> cell = traps > 1 ? dig_niche() : std::nullopt;
            if (cell) --traps;
            if (!cell) cell = take_cell_off_route();
            if (cell) level_.items.push_back({*cell, sign});
        }
        if (traps > 0 && random_.chance(1, 2)) {
            level_.tiles[entries_.exit + rotated(slot_.exit.inward, 4)] = Tile::Spikes;
            --traps;
        }
        scatter(Tile::Spikes, traps, [&](Cell at) { return steps_off_route(at) <= 1; });
    }

    void scatter(Tile tile, int count, const CellPredicate& test) {
        for (; count > 0; --count)
            if (const std::optional<Cell> cell = placer_.take(test)) level_.tiles[*cell] = tile;
    }

    void place_creatures(const std::vector<ChamberSpawnEntry>& stock, int count) {
        std::string signs;
        for (const ChamberSpawnEntry& kind : stock)
            if (slot_.level_number >= kind.from_level) signs += kind.sign;
        const auto is_clear = [&](Cell at) { return steps_between(at, entries_.entrance) > kChamberClearance; };
        count = signs.empty() ? 0 : std::min(count, slot_.area.width() * slot_.area.height());
        for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
            std::optional<Cell> cell;
            if (index < unguarded_.size())
                cell = placer_.take(
                    [&](Cell at) { return is_clear(at) && steps_between(at, unguarded_[index]) <= kGuardDistance; });
            if (!cell) cell = placer_.take(is_clear);
            if (cell) level_.spawns.push_back({*cell, random_.pick(signs)});
        }
    }

private:
    void trace_route(const std::array<Cell, 4>& stops) {
        for (std::size_t leg = 1; leg < stops.size(); ++leg) {
            const DistanceMap distances = walk_distances(level_, stops[leg], 4 * slot_.area.width());
            for (std::optional<Cell> cell = stops[leg - 1]; cell; cell = distances.toward_source(*cell))
                route_.push_back(*cell);
        }
    }

    int steps_off_route(Cell cell) const {
        int least = kUnlimitedReach;
        for (const Cell step : route_) least = std::min(least, steps_between(cell, step));
        return least;
    }

    // Two tiles deep, and walled all round but for its mouth, so that no diagonal step gets past the spikes.
    bool has_room_for_niche(Cell front, Direction inward) const {
        const Cell back = front + inward + inward;
        return slot_.area.contains(back) &&
               Area::around(back, 1).cells_where([&](Cell cell) { return !is_rock(level_.tile_at(cell)); }).empty();
    }

    std::optional<Cell> dig_niche() {
        Direction inward = Direction::North;
        const std::optional<Cell> front = placer_.take([&](Cell at) {
            inward = random_.pick(kStraightDirections);
            return has_room_for_niche(at, inward);
        });
        if (!front) return std::nullopt;
        level_.tiles[*front + inward] = Tile::Spikes;
        level_.tiles[*front + inward + inward] = Tile::Floor;
        return *front + inward + inward;
    }

    std::optional<Cell> take_cell_off_route() {
        for (const int detour : {3, 2}) {
            const std::optional<Cell> cell = placer_.take([&](Cell at) {
                return steps_off_route(at) >= detour && steps_between(at, entries_.entrance) > kChamberClearance;
            });
            if (cell) return unguarded_.emplace_back(*cell);
        }
        return std::nullopt;
    }

    Level& level_;
    ChamberPlacer& placer_;
    const ChamberSlot& slot_;
    ChamberEntries entries_;
    Random& random_;
    std::vector<Cell> route_;  // the shortest way by the key and the chest to the exit
    std::vector<Cell> unguarded_;
};

constexpr int kChamberAttempts = 200;
constexpr int kTilesOfWallPerButtress = 6;

Area interior_in(const ChamberSlot& slot, Range size, Random& random) {
    const int width = random.within(size);
    const int height = random.within(size);
    const Cell first = slot.area.first + Cell{(slot.area.width() - width) / 2, (slot.area.height() - height) / 2};
    return {first, first + Cell{width - 1, height - 1}};
}

// Each corner is cut off by its own amount.
void carve_interior(Level& level, Area interior, Random& random) {
    const std::array<Cell, 4> corners{interior.first, Cell{interior.last.x, interior.first.y},
                                      Cell{interior.first.x, interior.last.y}, interior.last};
    interior.for_each_cell([&](Cell cell) { level.tiles[cell] = Tile::Floor; });
    for (const Cell corner : corners) {
        const int cut = random.between(1, std::min(interior.width(), interior.height()) / 3);
        interior.for_each_cell([&](Cell cell) {
            if (std::abs(cell.x - corner.x) + std::abs(cell.y - corner.y) < cut) level.tiles[cell] = Tile::Bedrock;
        });
    }
}

// Returns the first tile of the interior, to which the passage leads.
Cell carve_door_passage(Level& level, Doorway doorway, Tile door) {
    level.tiles[doorway.door] = door;
    Cell cell = doorway.door + doorway.inward;
    for (; level.tiles[cell] != Tile::Floor; cell = cell + doorway.inward) level.tiles[cell] = Tile::Floor;
    return cell;
}

int rock_beside(const Level& level, Cell cell) {
    return static_cast<int>(
        std::ranges::count_if(kDirections, [&](Direction side) { return is_rock(level.tile_at(cell + side)); }));
}

void place_buttresses(Level& level, ChamberPlacer& placer, Area interior) {
    for (int left = 2 * (interior.width() + interior.height()) / kTilesOfWallPerButtress; left > 0; --left) {
        const auto cell = placer.take([&](Cell at) { return rock_beside(level, at) >= 3 && placer.can_block(at); });
        if (cell) level.tiles[*cell] = Tile::Bedrock;
    }
}

// They stand free, one to three tiles thick: something to hide behind, and to lead a pursuer round.
void place_chamber_pillars(Level& level, ChamberPlacer& placer, int count, Random& random) {
    for (; count > 0; --count) {
        const std::optional<Cell> foot = placer.take([&](Cell at) { return rock_beside(level, at) == 0; });
        if (!foot) continue;
        level.tiles[*foot] = Tile::Bedrock;
        for (int growth = random.between(0, 3); growth > 0; --growth) {
            const Cell beside = *foot + random.pick(kStraightDirections);
            if (placer.is_free(beside) && placer.can_block(beside)) level.tiles[beside] = Tile::Bedrock;
        }
    }
}

std::optional<Level> try_make_chamber(const LevelPlan& plan, const ChamberSlot& slot, Random& random) {
    Level level{.scenery = plan.scenery,
                .tiles = Grid<Tile>(slot.grid_side, slot.grid_side, Tile::Bedrock),
                .start = slot.entrance.door + slot.entrance.inward,
                .heading = heading_of(slot.entrance.inward),
                .rooms = {slot.area}};
    const Area interior = interior_in(slot, plan.chamber.size, random);
    carve_interior(level, interior, random);
    ChamberPlacer placer(level, interior, random);
    const ChamberEntries entries{.entrance = carve_door_passage(level, slot.entrance, Tile::SealedDoor),
                                 .exit = carve_door_passage(level, slot.exit, Tile::Door)};
    placer.reserve(Area::around(entries.entrance, 1));
    placer.reserve(Area::around(entries.exit, 1));
    place_buttresses(level, placer, interior);
    place_chamber_pillars(level, placer, random.within(plan.chamber.pillars), random);
    if (!stock_chamber(level, placer, plan.chamber, slot, entries, random)) return std::nullopt;
    return level;
}

}  // namespace

ChamberPlacer::ChamberPlacer(Level& level, Area interior, Random& random)
    : level_(&level),
      random_(&random),
      interior_(interior.cells_where([&](Cell cell) { return level.tiles[cell] == Tile::Floor; })),
      reserved_(level.tiles.width(), level.tiles.height()) {}

void ChamberPlacer::reserve(Area area) {
    area.clipped_to(reserved_.area()).for_each_cell([&](Cell cell) { reserved_[cell] = 1; });
}

bool ChamberPlacer::is_free(Cell cell) const { return level_->tile_at(cell) == Tile::Floor && reserved_[cell] == 0; }

std::optional<Cell> ChamberPlacer::take(const CellPredicate& test) {
    for (int tries = 0; tries < kPlacementTries; ++tries) {
        const Cell cell = random_->pick(interior_);
        if (!is_free(cell) || !test(cell)) continue;
        reserve({cell, cell});
        return cell;
    }
    return std::nullopt;
}

// It is enough that the open tiles round it form one unbroken arc, along which any path through it can go instead.
bool ChamberPlacer::can_block(Cell cell) const {
    const auto is_way = [&](Direction direction) { return is_open(level_->tile_at(cell + direction)); };
    return std::ranges::count_if(kDirections, [&](Direction direction) {
               return is_way(direction) && !is_way(rotated(direction, 1));
           }) <= 1;
}

bool stock_chamber(Level& level, ChamberPlacer& placer, const ChamberPlan& plan, const ChamberSlot& slot,
                   ChamberEntries entries, Random& random) {
    ChamberStocker stocker(level, placer, slot, entries, random);
    if (!stocker.place_key_and_chest()) return false;
    stocker.place_items_and_traps(plan.items, random.within(plan.traps));
    stocker.scatter(Tile::Obstacle, random.within(plan.obstacles), [&](Cell at) { return placer.can_block(at); });
    const int extra = plan.levels_per_creature > 0 ? slot.level_number / plan.levels_per_creature : 0;
    stocker.place_creatures(plan.creatures, plan.creature_count + extra);
    stocker.scatter(Tile::Decoration, random.within(plan.decorations), [](Cell /*anywhere*/) { return true; });
    return true;
}

Level make_chamber(const LevelPlan& plan, const ChamberSlot& slot, Random& random) {
    for (int attempt = 0; attempt < kChamberAttempts; ++attempt)
        if (std::optional<Level> level = try_make_chamber(plan, slot, random)) return std::move(*level);
    throw std::runtime_error("no chamber fits the mode's numbers. Make it larger, or give it fewer pillars.");
}

}  // namespace shadowlight::levels
