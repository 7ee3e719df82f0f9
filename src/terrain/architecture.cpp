#include "terrain/architecture.hpp"

#include "terrain/noise.hpp"

namespace shadowlight::terrain {
namespace {

constexpr int kMasonryMargin = 4;  // a tile of slack, a tile's neighbours, and the two that tell a hall
constexpr int kTilesBetweenRibs = 2;
constexpr float kNicheChance = 0.3F;
constexpr float kNicheHalfWidth = 0.3F;
constexpr float kNoneNear = -1.0F;

// To a corner of solid that lies toward negative x and y.
float to_quadrant(glm::vec2 offset) {
    return glm::length(glm::max(offset, 0.0F)) + std::min(std::max(offset.x, offset.y), 0.0F);
}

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

Masonry::Masonry(const levels::Level& level, Cell low, Cell high)
    : origin_(low - Cell{kMasonryMargin, kMasonryMargin}),
      tiles_(high.x - low.x + 1 + 2 * kMasonryMargin, high.y - low.y + 1 + 2 * kMasonryMargin),
      parts_(tiles_.width(), tiles_.height(), Part::Wall) {
    tiles_.for_each_cell([&](Cell cell) {
        const levels::Tile tile = tiles_[cell] = level.tile_at(origin_ + cell);
        if (!levels::is_rock(tile)) parts_[cell] = tile == kBreachTile ? Part::Breach : Part::Passage;
    });
    parts_.area().shrunk(1).for_each_cell([&](Cell middle) {
        const Area block = Area::around(middle, 1);
        bool is_clear = true;
        block.for_each_cell([&](Cell cell) { is_clear &= parts_[cell] != Part::Wall && parts_[cell] != Part::Breach; });
        if (is_clear) block.for_each_cell([&](Cell cell) { parts_[cell] = Part::Hall; });
    });
}

bool Masonry::has_niche(Cell cell, Direction side) const {
    const Cell out = offset_of(side);
    const Cell along{out.y, out.x};
    const Cell wall = cell + out;
    if (!is_wall(wall) || !is_wall(wall + along) || !is_wall(wall - along)) return false;
    if (is_wall(cell) || part_at(cell) == Part::Breach) return false;
    return VisualRng(cell + wall, 1).chance(kNicheChance);
}

bool Masonry::has_rib(Cell cell, Direction side) const {
    const Cell next = cell + side;
    const auto is_built = [](Part part) { return part == Part::Passage || part == Part::Hall; };
    if (!is_built(part_at(cell)) || part_at(next) != part_at(cell)) return false;
    return (cell.x == next.x ? std::max(cell.y, next.y) : std::max(cell.x, next.x)) % kTilesBetweenRibs == 0;
}

// Up to half a tile, the four tiles that meet at the nearest corner tell all.
float Masonry::to_wall(glm::vec2 point) const {
    const Cell corner = cell_at(point + 0.5F);
    const auto tile_toward = [&](int x, int y) { return corner + Cell{std::min(x, 0), std::min(y, 0)}; };
    float to_solid = 0.5F;
    float to_open = 0.5F;
    for (const Cell way : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
        const glm::vec2 offset = (vector_of(corner) - point) * vector_of(way);
        const float gap = to_quadrant(offset);
        if (!is_wall(tile_toward(way.x, way.y))) {
            to_open = std::min(to_open, gap);
            continue;
        }
        const bool juts = !is_wall(tile_toward(-way.x, way.y)) && !is_wall(tile_toward(way.x, -way.y));
        const float cut = juts ? std::max(gap, (offset.x + offset.y) * std::sqrt(0.5F) + kChamfer) : gap;
        if (juts && gap <= 0.0F) return cut;
        to_solid = std::min(to_solid, cut);
    }
    return to_solid > 0.0F ? to_solid : -std::max(to_open, 0.0F);
}

// How far inside the tiles of one part: negative outside, and at most a tile either way.
float Masonry::within(glm::vec2 point, Part part) const {
    const Cell home = cell_at(point);
    const bool is_inside = part_at(home) == part;
    float nearest = 1.0F;
    Area::around(home, 1).for_each_cell([&](Cell cell) {
        if ((part_at(cell) == part) == is_inside) return;
        const glm::vec2 gap = glm::max(glm::abs(point - middle_of(cell)) - 0.5F, 0.0F);
        nearest = std::min(nearest, glm::dot(gap, gap));
    });
    return is_inside ? std::sqrt(nearest) : -std::sqrt(nearest);
}

float Masonry::to_rib(glm::vec2 point) const {
    const Cell home = cell_at(point);
    const glm::vec2 offset = point - middle_of(home);
    const Cell corner = cell_at(point + 0.5F);
    // A pilaster would only stand in the way where a corner has been cut.
    int walls = 0;
    Area{corner - Cell{1, 1}, corner}.for_each_cell([&](Cell cell) { walls += static_cast<int>(is_wall(cell)); });
    float nearest = 0.5F;
    if (has_rib(home, offset.x < 0.0F ? Direction::West : Direction::East)) nearest = 0.5F - std::abs(offset.x);
    if (has_rib(home, offset.y < 0.0F ? Direction::North : Direction::South))
        nearest = std::min(nearest, 0.5F - std::abs(offset.y));
    return walls == 1 ? 0.5F - kRibHalfWidth : nearest - kRibHalfWidth;
}

void Masonry::cut_niche(glm::vec2 point, Column& column) const {
    const Cell home = cell_at(point);
    const glm::vec2 offset = point - middle_of(home);
    for (const Direction side : kStraightDirections) {
        const glm::vec2 out = vector_of(offset_of(side));
        const float toward = glm::dot(offset, out);
        const float depth = is_wall(home) ? toward + 0.5F : toward - 0.5F;
        if (std::abs(depth) > 0.5F || !has_niche(is_wall(home) ? home - offset_of(side) : home, side)) continue;
        const float to_side = kNicheHalfWidth - std::abs(offset.x * out.y + offset.y * out.x);
        if (std::min(kNicheDepth - depth, to_side) < std::min(column.niche, column.niche_side)) continue;
        column.niche = kNicheDepth - depth;
        column.niche_side = to_side;
    }
}

void Masonry::cut_stairs(glm::vec2 point, Column& column) const {
    Area::around(cell_at(point), 1).for_each_cell([&](Cell cell) {
        const levels::Tile tile = tiles_.value_or(cell - origin_, levels::Tile::Bedrock);
        if (tile != levels::Tile::Ladder && tile != levels::Tile::Hatch) return;
        float& opening = tile == levels::Tile::Ladder ? column.shaft : column.well;
        opening = std::max(opening, kStairRadius - glm::distance(point, middle_of(cell)));
    });
}

std::optional<Masonry::Column> Masonry::column_at(glm::vec2 point) const {
    const float wall = to_wall(point);
    if (wall <= -0.5F) return std::nullopt;
    Column column{.wall = wall,
                  .hall = within(point, Part::Hall),
                  .rib = to_rib(point),
                  .niche = kNoneNear,
                  .niche_side = kNoneNear,
                  .shaft = kNoneNear,
                  .well = kNoneNear,
                  .ruin = glm::smoothstep(-0.6F, -0.3F, within(point, Part::Breach))};
    cut_niche(point, column);
    cut_stairs(point, column);
    return column;
}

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
