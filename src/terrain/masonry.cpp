#include "terrain/masonry.hpp"

#include "terrain/distance_field.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::terrain {
namespace {

constexpr int kMasonryMargin = 2;  // a tile of slack, and a tile's neighbours
constexpr int kNarrowestHall = 3;
constexpr float kOverPortals = 0.32F;  // from the crown of a passage to the first course of a hall
constexpr float kHighestCrown = kFieldTop - kSkyDepth - 0.3F;
constexpr float kShelfThickness = 0.16F;  // between one niche and the next above
constexpr float kTraceryHalfWidth = 0.065F;

// To a corner of solid that lies toward negative x and y.
float to_quadrant(glm::vec2 offset) {
    return glm::length(glm::max(offset, 0.0F)) + std::min(std::max(offset.x, offset.y), 0.0F);
}

// The part of a hall that one vault covers.
struct Bay {
    glm::vec2 middle;
    glm::vec2 half_size;
};

// A length is cut at the edges of tiles, into parts of about `wanted`, or not at all for 0.
Range part_holding(int tile, int length, int wanted) {
    const int parts = wanted == 0 ? 1 : std::max((length + wanted / 2) / wanted, 1);
    const auto start_of = [&](int part) { return (2 * part * length + parts) / (2 * parts); };
    int part = 0;
    while (part + 1 < parts && start_of(part + 1) <= tile) ++part;
    return {start_of(part), start_of(part + 1)};
}

bool runs_east(Area hall) { return hall.width() >= hall.height(); }

// The nearest, for a tile outside the hall.
Bay bay_at(const Masonry::Hall& hall, Cell cell) {
    const auto [bay, aisle] = std::pair(hall.style->bay, hall.style->aisle);
    const Cell tile = cell - hall.bounds.first;
    const auto [west, east] = part_holding(tile.x, hall.bounds.width(), runs_east(hall.bounds) ? bay : aisle);
    const auto [north, south] = part_holding(tile.y, hall.bounds.height(), runs_east(hall.bounds) ? aisle : bay);
    const glm::vec2 half_size = 0.5F * vector_of({east - west, south - north});
    return {vector_of(hall.bounds.first + Cell{west, north}) + half_size, half_size};
}

// `offset` is from the middle of a bay, with x along the hall, and is not negative.
void turn_vault(const Masonry::Hall& hall, glm::vec2 offset, glm::vec2 half_size, Masonry::Column& column) {
    const Vault vault = hall.style->vault;
    const float half_diagonal = glm::length(half_size);
    column.along = vault == Vault::Dome
                       ? Masonry::Arch(hall.vault, half_diagonal,
                                       half_diagonal * glm::length(offset / half_size) * std::sqrt(0.5F))
                       : Masonry::Arch(hall.vault, half_size.y, offset.y);
    const bool is_crossed = vault == Vault::Groin || vault == Vault::Cloister;
    column.across = is_crossed ? Masonry::Arch(hall.vault, half_size.x, offset.x) : column.along;
    column.is_groined = vault == Vault::Groin;
    column.hall_crown = hall.vault.crown();

    const float to_diagonal = std::abs(offset.x * half_size.y - offset.y * half_size.x) / half_diagonal;
    if (hall.style->tracery == Tracery::Diagonals) column.tracery = to_diagonal - kTraceryHalfWidth;
    if (hall.style->tracery == Tracery::Star)
        column.tracery = std::min({to_diagonal, offset.x, offset.y}) - kTraceryHalfWidth;
    if (const int rings = hall.style->rings; rings > 0) {
        const float pitch = hall.vault.rise / static_cast<float>(rings + 1);
        column.rings = {hall.vault.spring + pitch, pitch, rings};
    }
}

// Negative within it.
float gap_to_area(glm::vec2 point, Area area) {
    return to_quadrant(glm::max(vector_of(area.first) - point, point - vector_of(area.last) - 1.0F));
}

}  // namespace

std::vector<Area> find_halls(const levels::Level& level) {
    std::vector<Area> halls;
    Grid<std::uint8_t> is_taken(level.tiles.width(), level.tiles.height());
    const auto is_free = [&](Area area) {
        return area.cells_where([&](Cell cell) { return levels::is_rock(level.tile_at(cell)) || is_taken[cell] != 0; })
            .empty();
    };
    level.tiles.for_each_cell([&](Cell first) {
        Area hall{first, first + Cell{kNarrowestHall - 1, kNarrowestHall - 1}};
        if (!is_free({first, first}) || !is_free(hall)) return;
        for (Cell last; last != hall.last;) {
            last = hall.last;
            if (is_free({{hall.last.x + 1, first.y}, hall.last + Cell{1, 0}})) ++hall.last.x;
            if (is_free({{first.x, hall.last.y + 1}, hall.last + Cell{0, 1}})) ++hall.last.y;
        }
        hall.shrunk(-1).clipped_to(is_taken.area()).for_each_cell([&](Cell cell) { is_taken[cell] = 1; });
        halls.push_back(hall);
    });
    return halls;
}

// Its arc is a circle's, squashed until it has the profile's rise.
Masonry::Arch::Arch(const ArchProfile& profile, float half_width, float from_middle)
    : out(from_middle + profile.point * half_width),
      radius((1.0F + profile.point) * half_width),
      spring(profile.spring),
      squash(half_width * std::sqrt(1.0F + 2.0F * profile.point) / profile.rise) {}

Masonry::Masonry(const levels::Level& level, Cell low, Cell high, const Landform& landform)
    : style_(&landform.masonry()),
      hash_(landform.hash()),
      origin_(low - Cell{kMasonryMargin, kMasonryMargin}),
      tiles_(high.x - low.x + 1 + 2 * kMasonryMargin, high.y - low.y + 1 + 2 * kMasonryMargin),
      parts_(tiles_.width(), tiles_.height(), Part::Wall) {
    for (const std::size_t index : landform.chambers_near(Area{low, high}.shrunk(-kMasonryMargin))) {
        const HallStyle& hall = style_->halls[index % style_->halls.size()];
        const float spring = style_->passage.crown() + kOverPortals + hall.height;
        halls_.push_back({landform.chambers()[index].bounds,
                          &hall,
                          {spring, std::min(hall.rise, kHighestCrown - spring), hall.point}});
    }
    tiles_.for_each_cell([&](Cell cell) {
        const levels::Tile tile = tiles_[cell] = level.tile_at(origin_ + cell);
        if (levels::is_rock(tile)) return;
        const Part built = hall_at(origin_ + cell) != nullptr ? Part::Hall : Part::Passage;
        parts_[cell] = tile == kBreachTile ? Part::Breach : built;
    });
}

const Masonry::Hall* Masonry::hall_at(Cell cell) const {
    const auto found = std::ranges::find_if(halls_, [&](const Hall& hall) { return hall.bounds.contains(cell); });
    return found != halls_.end() ? &*found : nullptr;
}

bool Masonry::has_niche(Cell cell, Direction side) const {
    const Cell out = offset_of(side);
    const Cell along{out.y, out.x};
    const Cell wall = cell + out;
    if (!is_wall(wall) || !is_wall(wall + along) || !is_wall(wall - along)) return false;
    if (is_wall(cell) || part_at(cell) == Part::Breach) return false;
    return VisualRng(cell + wall, hash_).chance(style_->niche_chance);
}

Tiers Masonry::niche_tiers_at(Cell cell) const {
    const float top =
        part_at(cell) == Part::Hall ? style_->passage.crown() + 0.5F * kOverPortals : style_->passage.spring;
    const float pitch = style_->niche.height + kShelfThickness;
    const auto fit = static_cast<int>((top + kShelfThickness - style_->niche_sill) / pitch);
    return {style_->niche_sill + 0.5F * style_->niche.height, pitch, std::clamp(fit, 1, style_->niche_tiers)};
}

bool Masonry::has_rib(Cell cell, Direction side) const {
    const Cell next = cell + side;
    if (part_at(next) != part_at(cell)) return false;
    if (part_at(cell) == Part::Hall) return bay_at(*hall_at(cell), cell).middle != bay_at(*hall_at(cell), next).middle;
    const int edge = cell.x == next.x ? std::max(cell.y, next.y) : std::max(cell.x, next.x);
    return part_at(cell) == Part::Passage && style_->passage_bay > 0 && edge % style_->passage_bay == 0;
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

void Masonry::add_rib(glm::vec2 point, Column& column) const {
    const Cell home = cell_at(point);
    const glm::vec2 offset = point - middle_of(home);
    float nearest = 0.5F;
    if (has_rib(home, offset.x < 0.0F ? Direction::West : Direction::East)) nearest = 0.5F - std::abs(offset.x);
    if (has_rib(home, offset.y < 0.0F ? Direction::North : Direction::South))
        nearest = std::min(nearest, 0.5F - std::abs(offset.y));
    column.rib = nearest - style_->rib.half_width;
    column.rib_depth = style_->rib.depth;

    // A pilaster would only stand in the way where a corner has been cut, or where a hall's wall is open.
    const Cell corner = cell_at(point + 0.5F);
    int walls = 0;
    Area{corner - Cell{1, 1}, corner}.for_each_cell([&](Cell cell) { walls += static_cast<int>(is_wall(cell)); });
    if (walls == 1 || (walls == 0 && part_at(home) == Part::Hall))
        column.rib_foot = style_->passage.crown() + kOverPortals;
}

void Masonry::raise_hall(glm::vec2 point, Column& column) const {
    const auto hall =
        std::ranges::min_element(halls_, {}, [&](const Hall& each) { return gap_to_area(point, each.bounds); });
    if (hall == halls_.end() || gap_to_area(point, hall->bounds) > 1.0F) return;
    column.hall = within(point, Part::Hall);

    const Bay bay = bay_at(*hall, cell_at(point));
    const auto lengthwise = [&](glm::vec2 pair) { return runs_east(hall->bounds) ? pair : glm::vec2(pair.y, pair.x); };
    turn_vault(*hall, lengthwise(glm::abs(point - bay.middle)), lengthwise(bay.half_size), column);
    cut_arcade(point, *hall, column);
}

// Each storey is a row of blind arches between two courses. A hall with none has one course, under its vault.
void Masonry::cut_arcade(glm::vec2 point, const Hall& hall, Column& column) const {
    constexpr float kMargin = 0.19F;
    const HallStyle& style = *hall.style;
    const float top = hall.vault.spring - Column::kBandHalfHeight;
    column.courses = {.first = top};
    if (style.storeys == 0) return;
    const float pitch = style.height / static_cast<float>(style.storeys);
    column.courses = {top - style.height, pitch, style.storeys + 1};

    const glm::vec2 past = glm::max(vector_of(hall.bounds.first) - point, point - vector_of(hall.bounds.last) - 1.0F);
    const float along = past.x > past.y ? point.y : point.x;
    const float depth = std::max(past.x, past.y);
    column.arcade = {.back = std::min(kRecessDepth - depth, column.hall + 2.0F * kRecessDepth),
                     .side = style.arcade - std::abs(glm::fract(along) - 0.5F),
                     .style = {style.arcade, pitch - 2.0F * kMargin, style.arcade},
                     .middles = {top - style.height + 0.5F * pitch, pitch, style.storeys}};
}

void Masonry::cut_niche(glm::vec2 point, Column& column) const {
    const Cell home = cell_at(point);
    const glm::vec2 offset = point - middle_of(home);
    for (const Direction side : kStraightDirections) {
        const glm::vec2 out = vector_of(offset_of(side));
        const float toward = glm::dot(offset, out);
        const float depth = is_wall(home) ? toward + 0.5F : toward - 0.5F;
        const Cell open = is_wall(home) ? home - offset_of(side) : home;
        if (std::abs(depth) > 0.5F || !has_niche(open, side)) continue;
        const float to_side = style_->niche.half_width - std::abs(offset.x * out.y + offset.y * out.x);
        if (std::min(kRecessDepth - depth, to_side) < std::min(column.niche.back, column.niche.side)) continue;
        column.niche = {kRecessDepth - depth, to_side, style_->niche, niche_tiers_at(open)};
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
    Column column{.passage = Arch(style_->passage, kPassageHalfWidth, kPassageHalfWidth - wall),
                  .passage_crown = style_->passage.crown(),
                  .wear = style_->wear,
                  .ruin = glm::smoothstep(-0.6F, -0.3F, within(point, Part::Breach))};
    add_rib(point, column);
    raise_hall(point, column);
    cut_niche(point, column);
    cut_stairs(point, column);
    return column;
}

}  // namespace shadowlight::terrain
