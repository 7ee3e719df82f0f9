#include "bots/works/plant_notes.hpp"

#include "levels/bays.hpp"

namespace shadowlight {

PlantNotes::PlantNotes(const Observation& arrival)
    : tiles_(arrival.map_area.width(), arrival.map_area.height(), Tile::Rock),
      last_seen_(tiles_.width(), tiles_.height()) {
    read_minimap(arrival.plant.value_or(SeenPlant{}));
    for (const SeenBay& room : rooms()) room.area.for_each_cell([this](Cell cell) { tiles_[cell] = Tile::Floor; });
    for (const SeenBay& room : rooms())
        for (const Cell door : room.doors) tiles_[door] = Tile::Bulkhead;
}

void PlantNotes::update(const Observation& observation) {
    if (observation.plant) read_minimap(*observation.plant);
    observations_ += 1;
    for (const SeenTile seen : observation.tiles) {
        tiles_[seen.cell] = seen.tile;
        last_seen_[seen.cell] = observations_;
    }
    std::erase_if(items_, [this](const Item& item) { return last_seen_[item.cell] == observations_; });
    items_.insert(items_.end(), observation.items.begin(), observation.items.end());
    flares_ = observation.flares;
}

bool PlantNotes::is_lit(Cell cell) const {
    return std::ranges::any_of(lit_rooms_, [&](Area room) { return room.contains(cell); }) ||
           std::ranges::any_of(flares_, [&](const Flare& flare) { return is_within(cell, flare.cell, flare.radius); });
}

std::optional<int> PlantNotes::room_at(Cell cell) const {
    return is_bulkhead(at(cell)) ? std::nullopt : bay_at(rooms(), cell);
}

std::vector<Cell> PlantNotes::find(int room, Tile tile) const {
    return rooms()[room].area.cells_where([&](Cell cell) { return tiles_[cell] == tile; });
}

std::vector<Cell> PlantNotes::unseen_in(int room) const {
    return rooms()[room].area.cells_where([this](Cell cell) { return last_seen_[cell] == 0; });
}

void PlantNotes::read_minimap(const SeenPlant& plant) {
    plant_ = plant;
    has_had_power_.resize(rooms().size());
    lit_rooms_.clear();
    for (int room = 0; room < std::ssize(rooms()); ++room) {
        if (!rooms()[room].powered) continue;
        has_had_power_[room] = 1;
        lit_rooms_.push_back(rooms()[room].with_walls());
        for (const Cell shutter : find(room, Tile::Shutter)) tiles_[shutter] = Tile::OpenShutter;
    }
}

}  // namespace shadowlight
