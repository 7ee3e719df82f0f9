#include "terrain/outline.hpp"

namespace shadowlight::terrain {
namespace {

// The two sides of a crack are 0.707 from its middle.
constexpr float kCrackClearance = 0.68F;
constexpr float kCrackTaper = 0.7F;  // tiles, over which the clearance narrows to that

// Of the two tiles that a diagonal step passes between.
int solid_sides_of(const levels::Level& level, Cell from, Direction diagonal, IsSolid is_solid) {
    return static_cast<int>(is_solid(level.tile_at(from + rotated(diagonal, -1)))) +
           static_cast<int>(is_solid(level.tile_at(from + rotated(diagonal, 1))));
}

}  // namespace

float tightness_at(const levels::Level& level, glm::vec2 point, IsSolid is_solid) {
    float nearest = kCrackTaper;
    Area::around(cell_at(point), 1).for_each_cell([&](Cell cell) {
        if (is_solid(level.tile_at(cell))) return;
        if (std::ranges::all_of(kStraightDirections,
                                [&](Direction way) { return is_solid(level.tile_at(cell + way)); }))
            nearest = std::min(nearest, glm::distance(point, middle_of(cell)));
        for (const Direction way : kDirections) {
            if (!is_diagonal(way) || is_solid(level.tile_at(cell + way)) ||
                solid_sides_of(level, cell, way, is_solid) < 2)
                continue;
            const Capsule crack{middle_of(cell), middle_of(cell + way)};
            nearest = std::min(nearest, glm::length(crack.offset_of(point)));
        }
    });
    return 1.0F - glm::smoothstep(0.0F, kCrackTaper, nearest);
}

std::vector<Capsule> outline_near(const levels::Level& level, glm::vec2 point, IsSolid is_solid) {
    const float clearance = glm::mix(kWallClearance, kCrackClearance, tightness_at(level, point, is_solid));
    std::vector<Capsule> outline;
    Area::around(cell_at(point), 1).for_each_cell([&](Cell cell) {
        if (!is_solid(level.tile_at(cell))) return;
        const glm::vec2 middle = middle_of(cell);
        outline.push_back({middle, middle, clearance});
        for (const Direction way : kDirections)
            if (is_solid(level.tile_at(cell + way)) &&
                (!is_diagonal(way) || solid_sides_of(level, cell, way, is_solid) > 0))
                outline.push_back({middle, middle_of(cell + way), clearance});
    });
    return outline;
}

float depth_in_verge(const levels::Level& level, glm::vec2 point, IsSolid is_solid) {
    float depth = -0.5F;
    for (const Capsule& part : outline_near(level, point, is_solid))
        depth = std::max(depth, part.clearance - glm::length(part.offset_of(point)));
    return depth;
}

}  // namespace shadowlight::terrain
