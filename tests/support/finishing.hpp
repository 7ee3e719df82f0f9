// Whether a level can be finished.
#pragma once

#include <optional>
#include <string>

#include "grid/distance_map.hpp"
#include "levels/bays.hpp"
#include "levels/exits.hpp"
#include "levels/reach.hpp"
#include "rules/mode.hpp"

namespace shadowlight {

// Straight steps from the start, over no exit, since that leaves the level, and through no creature that sleeps.
inline DistanceMap careful_steps(const Mode& mode, const Level& level, bool through_gates) {
    Grid<Tile> tiles = level.tiles;
    for (const Spawn& spawn : level.spawns)
        if (std::ranges::find(mode.creatures, spawn.sign, &CreatureKind::sign)->sleeps) tiles[spawn.cell] = Tile::Rock;
    return {tiles.area(), level.start, kStraightMetric,
            [&](Cell cell) { return tiles[cell] == Tile::Floor || (through_gates && tiles[cell] == Tile::Gate); }};
}

inline std::optional<std::string> flaw_in_cave(const Mode& mode, const Level& level) {
    const DistanceMap without_keys = careful_steps(mode, level, false);
    const DistanceMap with_keys = careful_steps(mode, level, true);
    const auto is_ringed = [&](Cell exit) {
        return std::ranges::all_of(kDirections, [&](Direction way) { return without_keys.at(exit + way).has_value(); });
    };
    const auto is_cut_off = [&](const Item& item) {
        return !(item.kind == ItemKind::Key ? without_keys : with_keys).at(item.cell);
    };
    const auto is_shut_in = [&](const Spawn& spawn) {
        return std::ranges::none_of(kStraightDirections,
                                    [&](Direction way) { return without_keys.at(spawn.cell + way).has_value(); });
    };
    const std::vector<Cell> ladders = find_tiles(level, Tile::Ladder);
    if (level.tile_at(level.start) != Tile::Floor) return "the start is not on floor";
    if (ladders.size() != 1) return "there is not one ladder";
    if (!is_ringed(ladders.front())) return "the ladder is cut off";
    if (!std::ranges::all_of(find_tiles(level, Tile::Hatch), is_ringed)) return "the hatch is cut off";
    if (std::ranges::any_of(level.items, is_cut_off)) return "an item is cut off";
    if (std::ranges::any_of(level.spawns, is_shut_in)) return "a creature is shut in";
    if (std::ranges::count(level.items, ItemKind::Key, &Item::kind) < std::ssize(find_tiles(level, Tile::Gate)))
        return "a gate has no key";
    return std::nullopt;
}

inline int count_within_reach(const Level& level, Mobility mobility, Tile tile) {
    const Grid<std::uint8_t> reach = reach_from(level, level.start, mobility);
    return static_cast<int>(
        std::ranges::count_if(find_tiles(level, tile), [&](Cell cell) { return is_within_reach(level, reach, cell); }));
}

// With no fuse spent on a shutter, and nothing taken but what the seams are sure to give.
inline std::optional<std::string> flaw_in_plant(const Mode& mode, const Level& plant) {
    const Level level = with_bays_filled(plant);
    const auto count = [&](Tile tile) { return count_within_reach(level, {.leaps = true}, tile); };
    if (count(Tile::Lift) == 0) return "the lift is cut off";
    if (count(Tile::Generator) < mode.plant.generators_needed) return "too few generators can be reached";
    if (count(Tile::Bulkhead) < std::ssize(find_tiles(level, Tile::Bulkhead))) return "a door is cut off";
    const GearKind& fuse = *std::ranges::find(mode.gear, Effect::Fuse, &GearKind::effect);
    for (const Ingredient& part : fuse.recipe) {
        const auto found = count(Tile::Seam) * std::ranges::count(mode.plant.seam_gives, part.sign);
        if (found / part.count * fuse.amount < mode.plant.generators_needed) return "the seams make too few fuses";
    }
    return std::nullopt;
}

// What is wrong with a generated level, or nothing if all that it takes to leave it can be had.
inline std::optional<std::string> flaw_in(const Mode& mode, const Level& level) {
    if (mode.has_plant()) return flaw_in_plant(mode, level);
    const Generator generator = mode.levels.front().generator;
    if (generator == Generator::Tunnels || generator == Generator::Caverns) return flaw_in_cave(mode, level);
    for (const Tile needed : {Tile::Ladder, Tile::Hatch, Tile::Chest, Tile::Door})
        if (count_within_reach(level, {.opens_locks = true}, needed) < std::ssize(find_tiles(level, needed)))
            return "a stair, a chest or a door is cut off";
    return std::nullopt;
}

}  // namespace shadowlight
