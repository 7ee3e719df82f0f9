#include "terrain/architecture.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kHaunch = 0.75F;  // how much lower the roof is at the walls

// Beyond the chamfer on the corner of a tile that is nearest to the point, or far within if that corner has none.
float beyond_chamfer(const FloorPlan& plan, Cell cell, glm::vec2 point) {
    const glm::vec2 offset = point - middle_of(cell);
    const bool juts = !levels::is_doorway(plan.tile(cell)) &&
                      !is_wall_overhead(plan.tile(cell + Cell{offset.x < 0.0F ? -1 : 1, 0})) &&
                      !is_wall_overhead(plan.tile(cell + Cell{0, offset.y < 0.0F ? -1 : 1}));
    return juts ? (std::abs(offset.x) + std::abs(offset.y) - 1.0F) * std::sqrt(0.5F) + kChamfer : -1.0F;
}

// Negative within the walls, and at most a tile either way.
template <typename IsWall>
float to_lining(const FloorPlan& plan, glm::vec2 point, IsWall is_wall) {
    const Cell home = cell_at(point);
    const bool is_within = is_wall(plan.tile(home));
    float nearest = 1.0F;
    Area::around(home, 1).for_each_cell([&](Cell cell) {
        if (is_wall(plan.tile(cell)) == is_within) return;
        const float gap = gap_to_tile(point, cell);
        nearest = std::min(nearest, is_within ? gap : std::max(gap, beyond_chamfer(plan, cell, point)));
    });
    return is_within ? std::max(-nearest, beyond_chamfer(plan, home, point)) : nearest;
}

}  // namespace

std::optional<PlantColumn> plant_column_at(const FloorPlan& plan, glm::vec2 point) {
    const float wall = to_lining(plan, point, levels::is_rock);
    if (wall < -0.75F) return std::nullopt;
    const float from_crown = 1.0F - 0.5F * std::max(plan.to_wall(point), 0.0F);
    return PlantColumn{.wall = wall,
                       .wall_overhead = to_lining(plan, point, is_wall_overhead),
                       .roof = kPlantRoof - kHaunch * from_crown * from_crown,
                       .shaft = kStairRadius - plan.to_tile(point, levels::Tile::Ladder),
                       .chasm = plan.into_chasm(point)};
}

}  // namespace shadowlight::terrain
