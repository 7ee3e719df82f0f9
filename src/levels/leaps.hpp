// The ways over a chasm. The rules, the generator, the editor and the bots all go by this.
#pragma once

#include <concepts>
#include <optional>

#include "levels/level.hpp"

namespace shadowlight::levels {

enum class LeapKind : std::uint8_t {
    Single,    // over one tile
    Double,    // over two, by leaping again in mid-air
    WallKick,  // over three or four, along a wall
};

inline constexpr int kMaxDoubleLeapWidth = 2;
inline constexpr int kMaxWallKickWidth = 4;

struct LeapPath {
    LeapKind kind = LeapKind::Single;
    Direction direction = Direction::North;
    Cell landing;
    Direction wall = Direction::North;  // of a wall kick: the side that the wall is on
};

// Nothing unless a chasm begins beside `from`, along a row or a column, and can be crossed to ground.
template <std::invocable<Cell> TileAt>
std::optional<LeapPath> leap_over(TileAt tile_at, Cell from, Direction direction) {
    if (is_diagonal(direction)) return std::nullopt;
    const auto ahead = [&](int tiles) { return from + offset_of(direction) * tiles; };
    int width = 0;
    while (width <= kMaxWallKickWidth && tile_at(ahead(width + 1)) == Tile::Chasm) ++width;
    const Cell landing = ahead(width + 1);
    if (width == 0 || width > kMaxWallKickWidth || !is_open(tile_at(landing))) return std::nullopt;
    if (width <= kMaxDoubleLeapWidth)
        return LeapPath{width == 1 ? LeapKind::Single : LeapKind::Double, direction, landing};

    for (const Direction side : {rotated(direction, 2), rotated(direction, -2)}) {
        int walled = 0;
        while (walled < width && is_rock(tile_at(ahead(walled + 1) + side))) ++walled;
        if (walled == width) return LeapPath{LeapKind::WallKick, direction, landing, side};
    }
    return std::nullopt;
}

inline std::optional<LeapPath> leap_in(const Level& level, Cell from, Direction direction) {
    return leap_over([&](Cell cell) { return level.tile_at(cell); }, from, direction);
}

}  // namespace shadowlight::levels
