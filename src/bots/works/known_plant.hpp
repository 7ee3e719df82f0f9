// What the works bot knows of a plant, and distances within its rooms.
#pragma once

#include <span>

#include "bots/observation.hpp"
#include "levels/leaps.hpp"

namespace shadowlight::bots {

// A bot's memory of a plant: the minimap, and the tiles and items that it has seen.
class KnownPlant {
public:
    explicit KnownPlant(const Observation& arrival);

    void update(const Observation& observation);

    // Until it is seen, a tile is taken for floor within a room, and for wall between two.
    levels::Tile at(Cell cell) const { return tiles_.value_or(cell, levels::Tile::Bedrock); }
    bool is_seen(Cell cell) const { return last_seen_.value_or(cell, 1) != 0; }
    // On foot, once a door is opened or a seam broken.
    bool can_pass(Cell cell) const {
        return levels::is_open(at(cell)) || at(cell) == levels::Tile::Bulkhead || at(cell) == levels::Tile::Seam;
    }
    // By lamps or a flare, the shadows of pillars aside.
    bool is_lit(Cell cell) const;

    const std::vector<SeenPlantRoom>& rooms() const { return plant_.plant_rooms; }
    int generators_lacking() const { return plant_.generators_lacking; }
    // An index into `rooms`. Nothing in a doorway.
    std::optional<int> room_at(Cell cell) const;
    bool has_had_power(int room) const { return has_had_power_[room] != 0; }

    std::vector<Cell> find(int room, levels::Tile tile) const;
    std::vector<Cell> unseen_in(int room) const;
    const std::vector<levels::Item>& items() const { return items_; }

private:
    void read_minimap(const SeenPlant& plant);

    SeenPlant plant_;
    std::vector<std::uint8_t> has_had_power_;  // for each room
    std::vector<Area> lit_rooms_;
    std::vector<rules::Flare> flares_;
    std::vector<levels::Item> items_;
    Grid<levels::Tile> tiles_;
    Grid<int> last_seen_;  // in which observation, from 1
    int observations_ = 0;
};

// As far as the bot knows.
std::optional<levels::LeapPath> leap_by(const KnownPlant& known_plant, Cell from, Direction direction);

// For each cell of one room and its walls, the fewest steps and leaps that lie between it and any of the sources.
// What cannot be passed may still be walked into, and so is one move from the ground beside it.
class MoveCountMap {
public:
    static constexpr int kFar = 1 << 12;

    MoveCountMap(const KnownPlant& known_plant, int room, std::span<const Cell> sources);

    int at(Cell cell) const { return strides_.value_or(cell - corner_, kFar); }
    bool reaches(Cell cell) const { return at(cell) < kFar; }

private:
    Cell corner_;
    Grid<int> strides_;
};

}  // namespace shadowlight::bots
