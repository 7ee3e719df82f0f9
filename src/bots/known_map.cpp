#include "bots/known_map.hpp"

namespace shadowlight::bots {

KnownMap::KnownMap(const Observation& arrival)
    : tiles_(arrival.map_area.width(), arrival.map_area.height()), arrival_(arrival.status.cell) {}

void KnownMap::update(const Observation& observation) {
    for (const levels::Item& item : observation.items) {
        if (at(item.cell)) continue;
        items_.push_back(item);
        found_[static_cast<std::size_t>(item.kind)] += 1;
    }
    std::erase_if(items_, [&](const levels::Item& item) { return item.cell == observation.status.cell; });

    for (const SeenTile seen : observation.tiles)
        if (tiles_[seen.cell] != seen.tile) add_tile(seen);
    std::erase_if(frontier_, [this](Cell cell) {
        return std::ranges::all_of(kDirections, [&](Direction side) { return at(cell + side).has_value(); });
    });
}

void KnownMap::add_tile(SeenTile seen) {
    tiles_[seen.cell] = seen.tile;
    if (seen.tile == levels::Tile::Ladder) ladder_ = seen.cell;
    if (seen.tile == levels::Tile::Gate) gates_.push_back(seen.cell);
    if (!levels::is_open(seen.tile) || seen.tile == levels::Tile::Ladder || seen.tile == levels::Tile::Hatch) return;
    floor_.push_back(seen.cell);
    frontier_.push_back(seen.cell);
}

}  // namespace shadowlight::bots
