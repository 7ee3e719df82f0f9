#include "scene/chambers.hpp"

#include <utility>

#include "cave/geology.hpp"
#include "cave/masonry.hpp"
#include "levels/berth.hpp"

namespace shadowlight {
namespace {

std::vector<Cell> doors_of(const Level& level) {
    return level.tiles.area().cells_where([&](Cell cell) { return is_door(level.tiles[cell]); });
}

void carve_throat_behind(Level& level, Cell door) {
    for (const Direction side : kStraightDirections) {
        if (is_rock(level.tile_at(door - offset_of(side)))) continue;
        for (int depth = 1; depth <= kBerthMargin; ++depth) {
            const Cell cell = door + offset_of(side) * depth;
            if (level.tiles.contains(cell) && is_rock(level.tiles[cell])) level.tiles[cell] = Tile::Floor;
        }
    }
}

}  // namespace

Chambers::Chambers(const World& world)
    : world_(&world),
      number_(world.level_number),
      has_doors_(!doors_of(world.level()).empty()),
      is_built_(geology_of(world.level().scenery).is_built),
      has_bays_(!world.level().bays.empty()) {
    follow();
}

void Chambers::follow() {
    if ((is_built_ || has_bays_) && !world_->mode.endless) {
        shown_ = world_->floor_of(number_).level;
        for (const Bay& bay : shown_.bays)
            for (const Cell cell : bay.chasms) shown_.tiles[cell] = Tile::Chasm;
        for (const Cell cell : breaches_)
            if (is_built_ && shown_.tile_at(cell) == Tile::Floor) shown_.tiles[cell] = kBreachTile;
    }
    if (!world_->mode.endless) return;
    number_ = world_->level_number;
    const Level before = std::exchange(shown_, world_->level());
    if (left_) {
        shown_.tiles.for_each_cell([&](Cell cell) {
            if (is_rock(shown_.tiles[cell])) shown_.tiles[cell] = before.tiles[cell];
        });
        shown_.tiles[left_->door] = Tile::OpenDoor;
        for (const Item& item : before.items)
            if (left_->berth.contains(item.cell)) shown_.items.push_back(item);
    }
    is_open_ = false;
    for (const Cell door : doors_of(shown_)) {
        carve_throat_behind(shown_, door);
        is_open_ |= shown_.tiles[door] == Tile::OpenDoor;
    }
}

void Chambers::leave_by(Cell door) {
    if (!shown_.rooms.empty()) left_ = Left{shown_.rooms.front(), door};
}

std::optional<Area> Chambers::fill_in() {
    if (!left_) return std::nullopt;
    const Area berth = std::exchange(left_, std::nullopt)->berth;
    follow();
    return berth;
}

std::optional<Theme> Chambers::theme_at(Cell cell) const {
    if (!has_doors_) return std::nullopt;
    const bool is_behind = left_ && left_->berth.contains(cell);
    const bool is_ahead = shown_.rooms.size() > 1 && shown_.rooms.back().contains(cell);
    return theme_of(world_->seed, number_ + static_cast<int>(is_ahead) - static_cast<int>(is_behind));
}

std::optional<Area> Chambers::enclosure() const {
    if (shown_.rooms.empty() || is_open_) return std::nullopt;
    return shown_.rooms.front().shrunk(-1);
}

}  // namespace shadowlight
