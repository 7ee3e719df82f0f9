// Whether a level can be finished.
#pragma once

#include <optional>
#include <string>

#include "grid/distance_map.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "levels/plant_rooms.hpp"
#include "rules/mode.hpp"

namespace shadowlight {

// Straight steps from the start, over no exit, since that leaves the level, and through no creature that sleeps.
inline DistanceMap careful_steps(const rules::Mode& mode, const levels::Level& level, bool through_gates) {
    Grid<levels::Tile> tiles = level.tiles;
    for (const levels::Spawn& spawn : level.spawns)
        if (std::ranges::find(mode.creatures, spawn.sign, &rules::CreatureKind::sign)->sleeps)
            tiles[spawn.cell] = levels::Tile::Rock;
    return {tiles.area(), level.start, kStraightMetric, [&](Cell cell) {
                return tiles[cell] == levels::Tile::Floor || (through_gates && tiles[cell] == levels::Tile::Gate);
            }};
}

inline std::optional<std::string> flaw_in_cave(const rules::Mode& mode, const levels::Level& level) {
    const DistanceMap without_keys = careful_steps(mode, level, false);
    const DistanceMap with_keys = careful_steps(mode, level, true);
    const auto is_ringed = [&](Cell exit) {
        return std::ranges::all_of(kDirections, [&](Direction way) { return without_keys.at(exit + way).has_value(); });
    };
    const auto is_cut_off = [&](const levels::Spawn& item) {
        return !(item.sign == levels::kKeySign ? without_keys : with_keys).at(item.cell);
    };
    const auto is_shut_in = [&](const levels::Spawn& spawn) {
        return std::ranges::none_of(kStraightDirections,
                                    [&](Direction way) { return without_keys.at(spawn.cell + way).has_value(); });
    };
    const std::vector<Cell> ladders = levels::find_tiles(level, levels::Tile::Ladder);
    if (level.tile_at(level.start) != levels::Tile::Floor) return "the start is not on floor";
    if (ladders.size() != 1) return "there is not one ladder";
    if (!is_ringed(ladders.front())) return "the ladder is cut off";
    if (!std::ranges::all_of(levels::find_tiles(level, levels::Tile::Hatch), is_ringed)) return "the hatch is cut off";
    if (std::ranges::any_of(level.items, is_cut_off)) return "an item is cut off";
    if (std::ranges::any_of(level.spawns, is_shut_in)) return "a creature is shut in";
    if (std::ranges::count(level.items, levels::kKeySign, &levels::Spawn::sign) <
        std::ssize(levels::find_tiles(level, levels::Tile::Gate)))
        return "a gate has no key";
    return std::nullopt;
}

inline int count_within_reach(const levels::Level& level, levels::Mobility mobility, levels::Tile tile) {
    const Grid<std::uint8_t> reach = levels::reach_from(level, level.start, mobility);
    return static_cast<int>(std::ranges::count_if(
        levels::find_tiles(level, tile), [&](Cell cell) { return levels::is_within_reach(level, reach, cell); }));
}

// With no fuse spent on a shutter, and nothing taken but what the seams are sure to give.
inline std::optional<std::string> flaw_in_plant(const rules::Mode& mode, const levels::Level& plant) {
    const levels::Level level = levels::with_plant_rooms_populated(plant);
    const auto count = [&](levels::Tile tile) { return count_within_reach(level, {.leaps = true}, tile); };
    if (count(levels::Tile::Lift) == 0) return "the lift is cut off";
    if (count(levels::Tile::Generator) < mode.plant.generators_needed) return "too few generators can be reached";
    if (count(levels::Tile::Bulkhead) < std::ssize(levels::find_tiles(level, levels::Tile::Bulkhead)))
        return "a door is cut off";
    const rules::ItemKind& fuse = *std::ranges::find(mode.items, rules::Effect::Fuse, &rules::ItemKind::effect);
    for (const rules::Ingredient& part : fuse.recipe) {
        const auto found =
            count(levels::Tile::Seam) * std::ranges::count(mode.fixture_of(levels::Tile::Seam)->drops, part.item);
        if (found / part.count * fuse.amount.least() < mode.plant.generators_needed)
            return "the seams make too few fuses";
    }
    return std::nullopt;
}

// What is wrong with a generated level, or nothing if all that it takes to leave it can be had.
inline std::optional<std::string> flaw_in(const rules::Mode& mode, const levels::Level& level) {
    if (mode.has_plant()) return flaw_in_plant(mode, level);
    const levels::Generator generator = mode.levels.front().generator;
    if (generator == levels::Generator::Tunnels || generator == levels::Generator::Caverns)
        return flaw_in_cave(mode, level);
    for (const levels::Tile needed :
         {levels::Tile::Ladder, levels::Tile::Hatch, levels::Tile::Chest, levels::Tile::Door})
        if (count_within_reach(level, {.opens_locks = true}, needed) < std::ssize(levels::find_tiles(level, needed)))
            return "a stair, a chest or a door is cut off";
    return std::nullopt;
}

}  // namespace shadowlight
