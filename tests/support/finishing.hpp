// Whether a level can be finished.
#pragma once

#include <optional>
#include <string>

#include "grid/distance_map.hpp"
#include "levels/exits.hpp"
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

// What is wrong with a generated level, or nothing if all in it can be had and its ladder climbed.
inline std::optional<std::string> flaw_in(const Mode& mode, const Level& level) {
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

}  // namespace shadowlight
