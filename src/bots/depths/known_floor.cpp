#include "bots/depths/known_floor.hpp"

namespace shadowlight::bots {

KnownFloor::KnownFloor(const Observation& arrival)
    : level_number_(arrival.status.level_number),
      tiles_(arrival.map_area.width(), arrival.map_area.height()),
      searched_(arrival.map_area.width(), arrival.map_area.height()) {}

void KnownFloor::update(const Observation& observation) {
    is_mapped_ |= !observation.mapped.empty();
    for (const SeenTile seen : observation.mapped) note_tile(seen);
    for (const SeenTile seen : observation.tiles) {
        note_tile(seen);
        searched_[seen.cell] = 1;
    }
    note_loot(observation);
}

void KnownFloor::forget_searching() {
    std::ranges::fill(searched_.values(), 0);
    is_mapped_ = false;
}

std::vector<Cell> KnownFloor::unexplored() const {
    const auto is_amid_room = [this](Cell cell) {
        return std::ranges::all_of(kDirections, [&](Direction side) { return is_known_open(cell + side); });
    };
    const auto hides_more = [&](Cell cell) {
        if (!is_mapped_)
            return std::ranges::any_of(kDirections, [&](Direction side) { return !is_searched(cell + side); });
        return !is_searched(cell) &&
               std::ranges::any_of(kDirections, [&](Direction side) { return is_amid_room(cell + side); });
    };
    std::vector<Cell> cells;
    std::ranges::copy_if(open_, std::back_inserter(cells), hides_more);
    return cells;
}

void KnownFloor::note_tile(SeenTile seen) {
    const bool is_new = levels::is_open(seen.tile) && !is_known_open(seen.cell);
    if (is_new) open_.push_back(seen.cell);
    if (is_new && seen.tile == levels::Tile::Hatch) stair_down_ = seen.cell;
    tiles_[seen.cell] = seen.tile;
}

// What is in sight is noted afresh, since a creature may have had it.
void KnownFloor::note_loot(const Observation& observation) {
    const Cell here = observation.status.cell;
    std::erase(rejected_, here);
    if (!observation.underfoot.empty()) rejected_.push_back(here);

    std::erase_if(loot_, [&](Cell cell) { return std::ranges::count(observation.tiles, cell, &SeenTile::cell) > 0; });
    const auto note = [&](Cell cell) {
        if (cell != here && std::ranges::count(rejected_, cell) == 0) loot_.push_back(cell);
    };
    for (const levels::Item& item : observation.items) note(item.cell);
    for (const SeenObject& object : observation.objects) note(object.cell);
}

}  // namespace shadowlight::bots
