#include "files/map_file.hpp"

#include "files/cave_file.hpp"
#include "files/moving_ai_file.hpp"
#include "files/rlg327_file.hpp"
#include "files/text_file.hpp"
#include "levels/completion.hpp"
#include "levels/exits.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMaxMapBytes = std::size_t{16} << 20U;  // the largest level in UTF-16, twice over

}  // namespace

MapFile read_map(const std::filesystem::path& path) { return parse_map(read_bytes(path, kMaxMapBytes), path); }

MapFile parse_map(std::string_view bytes, const std::filesystem::path& path) {
    if (is_rlg327(bytes)) return parse_rlg327(bytes, path);
    const std::string text = decode_text(bytes, path);
    return is_moving_ai(text) ? parse_moving_ai(text, path) : parse_cave(text, path);
}

Level playable_level(MapFile map, const std::filesystem::path& path) {
    Level& level = map.level;
    if (map.format == MapFormat::Cave) return std::move(level);
    if (!(map.has_start || place_start(level)) || !place_ladder(level))
        throw FileError(path, "has no room for a start and a ladder. A game needs two open tiles side by side.");
    level.heading = heading_of(most_open_direction(level, level.start));
    return std::move(level);
}

Stairs stairs_of(const MapFile& map) {
    if (map.listed_stairs) return *map.listed_stairs;
    const auto cells_of = [&tiles = map.level.tiles](Tile exit) {
        return tiles.area().cells_where([&](Cell cell) { return tiles[cell] == exit; });
    };
    return {cells_of(Tile::Ladder), cells_of(Tile::Hatch)};
}

}  // namespace shadowlight
