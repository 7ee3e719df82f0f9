#include "levels/chamber_site.hpp"

namespace shadowlight {

ChamberSite::ChamberSite(Level& level, Area hall, Random& random)
    : level_(&level),
      random_(&random),
      hall_(hall.cells_where([&](Cell cell) { return level.tiles[cell] == Tile::Floor; })),
      reserved_(level.tiles.width(), level.tiles.height()) {}

void ChamberSite::reserve(Area area) {
    area.clipped_to(reserved_.area()).for_each_cell([&](Cell cell) { reserved_[cell] = 1; });
}

bool ChamberSite::is_free(Cell cell) const { return level_->tile_at(cell) == Tile::Floor && reserved_[cell] == 0; }

std::optional<Cell> ChamberSite::take(const CellTest& test) {
    for (int tries = 0; tries < kPlacementTries; ++tries) {
        const Cell cell = random_->pick(hall_);
        if (!is_free(cell) || !test(cell)) continue;
        reserve({cell, cell});
        return cell;
    }
    return std::nullopt;
}

// It is enough that the open tiles round it form one unbroken arc, along which any path through it can go instead.
bool ChamberSite::can_spare(Cell cell) const {
    const auto is_way = [&](Direction direction) { return is_open(level_->tile_at(cell + direction)); };
    return std::ranges::count_if(kDirections, [&](Direction direction) {
               return is_way(direction) && !is_way(rotated(direction, 1));
           }) <= 1;
}

}  // namespace shadowlight
