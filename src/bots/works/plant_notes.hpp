// What the works bot knows of a plant, and distances within its rooms.
#pragma once

#include "bots/observation.hpp"

namespace shadowlight {

// A bot's memory of a plant: the minimap, and the tiles and items that it has seen.
class PlantNotes {
public:
    explicit PlantNotes(const Observation& arrival);

    void update(const Observation& observation);

    // Until it is seen, a tile is taken for floor within a room, and for wall between two.
    Tile at(Cell cell) const { return tiles_.value_or(cell, Tile::Bedrock); }
    bool is_seen(Cell cell) const { return last_seen_.value_or(cell, 1) != 0; }
    // On foot, once a door is opened or a seam broken.
    bool can_pass(Cell cell) const { return is_open(at(cell)) || at(cell) == Tile::Bulkhead || at(cell) == Tile::Seam; }
    // By lamps or a flare, the shadows of pillars aside.
    bool is_lit(Cell cell) const;

    const std::vector<SeenBay>& rooms() const { return plant_.bays; }
    int generators_lacking() const { return plant_.generators_lacking; }
    // An index into `rooms`. Nothing in a doorway.
    std::optional<int> room_at(Cell cell) const;
    bool has_had_power(int room) const { return has_had_power_[room] != 0; }

    std::vector<Cell> find(int room, Tile tile) const;
    std::vector<Cell> unseen_in(int room) const;
    const std::vector<Item>& items() const { return items_; }

private:
    void read_minimap(const SeenPlant& plant);

    SeenPlant plant_;
    std::vector<std::uint8_t> has_had_power_;  // for each room
    std::vector<Area> lit_rooms_;
    std::vector<Flare> flares_;
    std::vector<Item> items_;
    Grid<Tile> tiles_;
    Grid<int> last_seen_;  // in which observation, from 1
    int observations_ = 0;
};

}  // namespace shadowlight
