#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

#include "app/new_game.hpp"
#include "app/subcommands.hpp"
#include "files/cave_file.hpp"
#include "files/level_json.hpp"
#include "files/rlg327_file.hpp"
#include "files/safe_write.hpp"
#include "files/words.hpp"
#include "levels/completion.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

MapFormat format_named_by(const std::filesystem::path& out) {
    const std::string extension = lower_case(out.extension().string());
    if (extension == ".cave" || (extension != ".rlg327" && is_stream(out))) return MapFormat::Cave;
    if (extension == ".rlg327") return MapFormat::Rlg327;
    throw UsageError("--out is '" + out.string() + "'. Its name chooses the format: end it in .cave or .rlg327.");
}

void write_chosen_map(MapFile map, const std::filesystem::path& source, const std::filesystem::path& out) {
    if (format_named_by(out) == MapFormat::Cave) {
        map.level = playable_level(map, source);
        map.has_start = true;
        write_with_backups(out, format_cave(map));
        return;
    }
    if (!map.has_start && !place_start(map.level)) throw FileError(source, "has no floor. Use a map with some.");
    const Rlg327Bytes dungeon = format_rlg327(map, out);
    write_with_backups(out, dungeon.bytes);
    if (!dungeon.left_out.empty())
        fmt::print(stderr, "shadowlight: {} is written without the level's {}. A .cave file keeps them.\n",
                   out.string(), fmt::join(dungeon.left_out, ", "));
}

std::string chosen_distances(const MapFile& map, DistanceChoice kind, std::optional<Cell> given) {
    if (!given && !map.has_start) throw UsageError("this map has no start to measure from. Give --from X,Y.");
    const Level& level = map.level;
    const Cell from = given.value_or(level.start);
    if (!level.tiles.contains(from) || level.tiles[from] == Tile::Bedrock ||
        (level.tiles[from] == Tile::Rock && kind != DistanceChoice::Tunnel))
        throw UsageError(
            fmt::format("--from {},{} is in the rock. Give an open tile, counting from 0,0.", from.x, from.y));
    if (kind == DistanceChoice::Tunnel) return tunnel_distance_rows(level, from);
    return kind == DistanceChoice::Walk ? walk_distance_rows(level, from) : sound_distance_rows(level, from);
}

void print_rows(const MapFile& map) {
    Rows rows = rows_of(map.level);
    const Cell start = map.level.start;
    if (!map.has_start) rows[start.y][start.x] = sign_of(map.level.tiles[start]);
    for (const std::string& row : rows) std::puts(row.c_str());
}

}  // namespace

void run_map(const MapOptions& options) {
    const MapFile map = options.out ? whole_map(options.game) : chosen_map(options.game);
    if (options.out) write_chosen_map(map, options.game.map.value_or(*options.out), *options.out);
    if (options.distances) {
        std::puts(chosen_distances(map, *options.distances, options.from).c_str());
    } else if (options.json) {
        std::puts(level_summary(map).c_str());
    } else if (!options.out) {
        print_rows(map);
    }
}

}  // namespace shadowlight
