#include "files/level_json.hpp"

#include <fmt/format.h>

#include "levels/paths.hpp"

namespace shadowlight {
namespace {

std::string distance_rows(const Level& level, const DistanceMap& distances, std::string (*spell)(int)) {
    std::string json = "[";
    level.tiles.for_each_cell([&](Cell cell) {
        if (cell.x == 0) json += cell.y == 0 ? "[" : ",\n [";
        const std::optional<int> distance = distances.at(cell);
        json += distance ? spell(*distance) : "null";
        json += cell.x + 1 == level.tiles.width() ? "]" : ",";
    });
    return json + "]";
}

}  // namespace

std::string level_summary(const MapFile& map) {
    const Level& level = map.level;
    const Stairs stairs = stairs_of(map);
    const std::span<const Tile> tiles = level.tiles.values();
    return fmt::format(R"({{"width":{},"height":{},"floor":{},"rooms":{},"up":{},"down":{}}})", level.tiles.width(),
                       level.tiles.height(), std::ssize(tiles) - std::ranges::count_if(tiles, is_rock),
                       level.rooms.size(), stairs.up.size(), stairs.down.size());
}

std::string walk_distance_rows(const Level& level, Cell from) {
    return distance_rows(level, walk_distances(level, from), [](int steps) { return std::to_string(steps); });
}

std::string tunnel_distance_rows(const Level& level, Cell from) {
    return distance_rows(level, tunnel_distances(level, from), [](int turns) { return std::to_string(turns); });
}

std::string sound_distance_rows(const Level& level, Cell from) {
    return distance_rows(level, sound_distances(level, from), [](int units) {
        return fmt::format("{:.3f}", static_cast<double>(units) / kSoundUnitsPerTile);
    });
}

}  // namespace shadowlight
