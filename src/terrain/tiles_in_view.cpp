#include "terrain/tiles_in_view.hpp"

#include <algorithm>
#include <utility>

#include "terrain/geology.hpp"

namespace shadowlight::terrain {
namespace {

constexpr int kViewTiles = static_cast<int>(kPlantViewDistance) + 2;
constexpr float kRaySpacing = 2.0F;  // degrees
constexpr float kRayStride = 0.25F;
// A ray is this wide to each side: more than a rock tile's face is ever set back, and than the gaps between rays.
constexpr float kRayHalfWidth = 0.36F;
constexpr std::array kRayCorners{Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}};

}  // namespace

std::vector<Cell> tiles_in_view(const levels::Level& level, glm::vec2 eye, float bearing, float half_angle) {
    const Cell home = cell_at(eye);
    const Cell origin = home - Cell{kViewTiles, kViewTiles};
    Grid<std::uint8_t> listed(2 * kViewTiles + 1, 2 * kViewTiles + 1);
    std::vector<Cell> tiles;
    const auto list = [&](Cell cell) {
        if (std::exchange(listed[cell - origin], 1) == 0 && !levels::is_rock(level.tile_at(cell)))
            tiles.push_back(cell);
    };

    list(home);
    for (const Direction direction : kDirections) list(home + direction);
    const bool is_square = geology_of(level.scenery).is_lined;
    const int rays = static_cast<int>(half_angle / kRaySpacing) + 1;
    for (int ray = -rays; ray <= rays; ++ray) {
        const glm::vec2 stride = kRayStride * toward_bearing(bearing + kRaySpacing * static_cast<float>(ray));
        const float strides = is_square ? kPlantViewDistance / std::max(std::abs(stride.x), std::abs(stride.y))
                                        : kViewDistance / kRayStride;
        glm::vec2 point = eye;
        bool blocked = false;
        for (int step = 0; step <= static_cast<int>(strides) && !blocked; ++step, point += stride) {
            blocked = true;
            for (const Cell corner : kRayCorners) {
                const Cell cell = cell_at(point + kRayHalfWidth * vector_of(corner));
                list(cell);
                blocked &= levels::is_opaque(level.tile_at(cell));
            }
        }
    }
    std::ranges::stable_sort(tiles, {}, [&](Cell cell) { return squared_distance(cell, home); });
    return tiles;
}

}  // namespace shadowlight::terrain
