#include "files/map_file.hpp"

#include <fmt/format.h>

#include "files/cave_file.hpp"
#include "files/moving_ai_file.hpp"
#include "files/rlg327_file.hpp"
#include "files/text_file.hpp"
#include "levels/bays.hpp"
#include "levels/census.hpp"
#include "levels/completion.hpp"
#include "levels/exits.hpp"
#include "levels/signs.hpp"
#include "rules/stocking.hpp"

namespace shadowlight {
namespace {

// Another game's start is moved if it is walled in. A .cave file has a start and a scenery of its own.
Level settled_floor(const Mode& mode, MapFile map, const std::filesystem::path& path) {
    Level& level = map.level;
    if (map.format == MapFormat::Cave) return std::move(level);
    const bool keeps_start = map.has_start && farthest_free_floor(level);
    if (!keeps_start && !(place_start(level) && farthest_free_floor(level)))
        throw FileError(path, "has no room to play in. A game needs two tiles of floor side by side.");
    level.heading = heading_of(most_open_direction(level, level.start));
    level.scenery = mode.plan_of(1).scenery;
    return std::move(level);
}

void check_objects_suit(const Mode& mode, const Level& level, const std::filesystem::path& path) {
    for (const PlacedObject& object : level.objects) {
        if (object_named(mode, object.name)) continue;
        throw FileError(path, fmt::format("has an object '{}' at {},{}, and the mode {} has none of that name.",
                                          object.name, object.cell.x, object.cell.y, mode.name));
    }
}

template <typename ParseCave>
MapFile parse_any_map(std::string_view bytes, const std::filesystem::path& path, ParseCave parse_own) {
    if (is_rlg327(bytes)) return parse_rlg327(bytes, path);
    const std::string text = decode_text(bytes, path);
    return is_moving_ai(text) ? parse_moving_ai(text, path) : parse_own(text, path);
}

}  // namespace

MapFile read_map(const std::filesystem::path& path) { return parse_map(read_bytes(path, kMaxMapBytes), path); }

MapFile parse_map(std::string_view bytes, const std::filesystem::path& path) {
    return parse_any_map(bytes, path, parse_cave);
}

MapFile read_draft(const std::filesystem::path& path) {
    return parse_any_map(read_bytes(path, kMaxMapBytes), path, parse_draft);
}

MapFile read_map_for(const Mode& mode, const std::filesystem::path& path) {
    MapFile map = read_map(path);
    check_map_suits(mode, map, path);
    return map;
}

void check_map_suits(const Mode& mode, const MapFile& map, const std::filesystem::path& path) {
    if (!map.mode.empty() && map.mode != mode.name)
        throw FileError(path, fmt::format("is made for the mode '{}', not {}. Change --mode, or the map's mode header.",
                                          map.mode, mode.name));
    if (const std::optional<std::string> excess = excess_in(map.level))
        throw FileError(path, fmt::format("has {}. Take some out.", *excess));
    check_objects_suit(mode, map.level, path);
    std::string known;
    for (const CreatureKind& kind : mode.creatures) known += kind.sign;
    for (const GearKind& kind : mode.gear) known += kind.sign;
    const auto check = [&](Cell cell, char sign) {
        if (known.find(sign) != std::string::npos) return;
        throw FileError(path, map.first_row_line + cell.y,
                        fmt::format("column {} has '{}', which is not a map sign in the mode {}. Its creatures and "
                                    "items are {}; docs/map-format.md has the other signs.",
                                    cell.x + 1, sign, mode.name, known.empty() ? "none" : known));
    };
    map.level.tiles.for_each_cell([&](Cell cell) {
        const Tile tile = map.level.tiles[cell];
        if ((is_of_plant(tile) && !mode.has_plant()) || (tile == Tile::Chasm && !mode.moves.leaps))
            check(cell, sign_of(tile));
    });
    if (mode.has_plant() && find_bays(map.level).size() > kMostBays)
        throw FileError(path,
                        fmt::format("has more than {} rooms and sealed pockets. Fill some in with #.", kMostBays));
    for (const Spawn& spawn : map.level.spawns) check(spawn.cell, spawn.sign);
    for (const Item& item : map.level.items)
        if (item.kind == ItemKind::Gear) check(item.cell, item.sign);
}

Level playable_level(MapFile map, const std::filesystem::path& path) {
    Level& level = map.level;
    if (map.format == MapFormat::Cave) return std::move(level);
    if (!(map.has_start || place_start(level)) || !place_ladder(level))
        throw FileError(path, "has no room for a start and a ladder. A game needs two open tiles side by side.");
    level.heading = heading_of(most_open_direction(level, level.start));
    return std::move(level);
}

Level first_floor_of(const Mode& mode, MapFile map, const std::filesystem::path& path) {
    Level level = settled_floor(mode, std::move(map), path);
    if (mode.level_count > 1 && !place_stair_down(level))
        throw FileError(path, "has no room for a stair down. Add floor that can be walked to.");
    return level;
}

// Stocking brings the boss to a level that has no creatures of its own.
Level only_floor_of(const Mode& mode, MapFile map, const std::filesystem::path& path) {
    Level level = settled_floor(mode, std::move(map), path);
    const auto is_placed_boss = [&](const CreatureKind& kind) {
        return kind.boss && std::ranges::count(level.spawns, kind.sign, &Spawn::sign) > 0;
    };
    const auto boss = std::ranges::find_if(mode.creatures, &CreatureKind::boss);
    if (boss == mode.creatures.end() || std::ranges::any_of(mode.creatures, is_placed_boss)) return level;
    const std::optional<Cell> lair = farthest_free_floor(level);
    if (!lair) throw FileError(path, "has no room for the boss. Add floor that can be walked to.");
    if (!level.spawns.empty() || level.is_stocked) level.spawns.push_back({*lair, boss->sign});
    return level;
}

Stairs stairs_of(const MapFile& map) {
    if (map.listed_stairs) return *map.listed_stairs;
    const auto cells_of = [&tiles = map.level.tiles](Tile exit) {
        return tiles.area().cells_where([&](Cell cell) { return tiles[cell] == exit; });
    };
    return {cells_of(Tile::Ladder), cells_of(Tile::Hatch)};
}

}  // namespace shadowlight
