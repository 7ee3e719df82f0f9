#include "cave/tiles_in_view.hpp"

#include <algorithm>
#include <utility>

namespace shadowlight {
namespace {

constexpr int kViewTiles = static_cast<int>(kViewDistance) + 2;
constexpr float kRaySpacing = 2.0F;  // degrees
constexpr float kRayStride = 0.25F;
constexpr float kRockWornAway = 0.26F;  // the most that a tile's open face is set back, as a rule

bool is_deep_in_rock(const Level& level, glm::vec2 point) {
    return std::ranges::all_of(
        std::array{glm::vec2(-1, -1), glm::vec2(-1, 1), glm::vec2(1, -1), glm::vec2(1, 1)},
        [&](glm::vec2 corner) { return is_rock(level.tile_at(cell_at(point + kRockWornAway * corner))); });
}

}  // namespace

std::vector<Cell> tiles_in_view(const Level& level, glm::vec2 eye, float bearing, float half_angle) {
    const Cell home = cell_at(eye);
    const Cell origin = home - Cell{kViewTiles, kViewTiles};
    Grid<std::uint8_t> listed(2 * kViewTiles + 1, 2 * kViewTiles + 1);
    std::vector<Cell> tiles;
    const auto list = [&](Cell cell) {
        if (std::exchange(listed[cell - origin], 1) == 0 && !is_rock(level.tile_at(cell))) tiles.push_back(cell);
    };

    list(home);
    for (const Direction direction : kDirections) list(home + direction);
    const int rays = static_cast<int>(half_angle / kRaySpacing) + 1;
    for (int ray = -rays; ray <= rays; ++ray) {
        const glm::vec2 stride = kRayStride * toward_bearing(bearing + kRaySpacing * static_cast<float>(ray));
        glm::vec2 point = eye;
        for (int step = 0; step < static_cast<int>(kViewDistance / kRayStride); ++step, point += stride) {
            const Cell cell = cell_at(point);
            list(cell);
            if (!is_rock(level.tile_at(cell))) continue;
            // What stands against a wall reaches into the rock's tile.
            for (const Direction direction : kStraightDirections)
                if (glm::distance(middle_of(cell + direction), point) < 0.95F) list(cell + direction);
            if (is_deep_in_rock(level, point)) break;
        }
    }
    std::ranges::stable_sort(tiles, {}, [&](Cell cell) { return squared_distance(cell, home); });
    return tiles;
}

}  // namespace shadowlight
