#include "bots/works/known_plant.hpp"

#include "levels/plant_rooms.hpp"

namespace shadowlight::bots {

KnownPlant::KnownPlant(const Observation& arrival)
    : tiles_(arrival.map_area.width(), arrival.map_area.height(), levels::Tile::Rock),
      last_seen_(tiles_.width(), tiles_.height()) {
    read_minimap(arrival.plant.value_or(SeenPlant{}));
    for (const SeenPlantRoom& room : rooms())
        room.area.for_each_cell([this](Cell cell) { tiles_[cell] = levels::Tile::Floor; });
    for (const SeenPlantRoom& room : rooms())
        for (const Cell door : room.doors) tiles_[door] = levels::Tile::Bulkhead;
}

void KnownPlant::update(const Observation& observation) {
    if (observation.plant) read_minimap(*observation.plant);
    observations_ += 1;
    for (const SeenTile seen : observation.tiles) {
        tiles_[seen.cell] = seen.tile;
        last_seen_[seen.cell] = observations_;
    }
    std::erase_if(items_, [this](const levels::Item& item) { return last_seen_[item.cell] == observations_; });
    items_.insert(items_.end(), observation.items.begin(), observation.items.end());
    flares_ = observation.flares;
}

bool KnownPlant::is_lit(Cell cell) const {
    return std::ranges::any_of(lit_rooms_, [&](Area room) { return room.contains(cell); }) ||
           std::ranges::any_of(flares_,
                               [&](const rules::Flare& flare) { return is_within(cell, flare.cell, flare.radius); });
}

std::optional<int> KnownPlant::room_at(Cell cell) const {
    return levels::is_bulkhead(at(cell)) ? std::nullopt : levels::plant_room_at(rooms(), cell);
}

std::vector<Cell> KnownPlant::find(int room, levels::Tile tile) const {
    return rooms()[room].area.cells_where([&](Cell cell) { return tiles_[cell] == tile; });
}

std::vector<Cell> KnownPlant::unseen_in(int room) const {
    return rooms()[room].area.cells_where([this](Cell cell) { return last_seen_[cell] == 0; });
}

void KnownPlant::read_minimap(const SeenPlant& plant) {
    plant_ = plant;
    has_had_power_.resize(rooms().size());
    lit_rooms_.clear();
    for (int room = 0; room < std::ssize(rooms()); ++room) {
        if (!rooms()[room].powered) continue;
        has_had_power_[room] = 1;
        lit_rooms_.push_back(rooms()[room].with_walls());
        for (const Cell shutter : find(room, levels::Tile::Shutter)) tiles_[shutter] = levels::Tile::OpenShutter;
    }
}

std::optional<levels::LeapPath> leap_by(const KnownPlant& known_plant, Cell from, Direction direction) {
    if (known_plant.at(from + direction) != levels::Tile::Chasm || !levels::is_open(known_plant.at(from)))
        return std::nullopt;
    return levels::leap_over([&](Cell cell) { return known_plant.at(cell); }, from, direction);
}

MoveCountMap::MoveCountMap(const KnownPlant& known_plant, int room, std::span<const Cell> sources) {
    const Area window = known_plant.rooms()[room].with_walls();
    corner_ = window.first;
    strides_ = Grid<int>(window.width(), window.height(), kFar);
    std::vector<Cell> queue;
    queue.reserve(strides_.values().size());
    const auto arrive_at = [&](Cell cell, int strides) {
        if (strides_.value_or(cell - corner_, 0) != kFar) return;
        strides_[cell - corner_] = strides;
        if (strides == 0 || known_plant.can_pass(cell)) queue.push_back(cell);
    };
    for (const Cell source : sources) arrive_at(source, 0);
    for (std::size_t next = 0; next < queue.size();) {
        const Cell cell = queue[next++];
        const int onward = at(cell) + 1;
        for (const Direction direction : kDirections) arrive_at(cell + direction, onward);
        for (const Direction direction : kStraightDirections)
            if (const std::optional<levels::LeapPath> leap = leap_by(known_plant, cell, direction))
                arrive_at(leap->landing, onward);
    }
}

}  // namespace shadowlight::bots
