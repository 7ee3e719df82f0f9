#pragma once

#include "bots/observation.hpp"

namespace shadowlight::bots {

// The depths bot's memory of one floor: its tiles, where it has looked, and what it has seen lying about.
class KnownFloor {
public:
    explicit KnownFloor(const Observation& arrival);

    void update(const Observation& observation);

    // So that the whole floor is searched again, corridors and all, for something that moves.
    void forget_searching();
    void forget_stair() { stair_down_.reset(); }

    int level_number() const { return level_number_; }
    Area area() const { return tiles_.area(); }
    std::optional<Cell> stair_down() const { return stair_down_; }
    bool is_mapped() const { return is_mapped_; }

    bool is_known_open(Cell cell) const { return levels::is_open(tile_at(cell)); }
    bool may_block_sight(Cell cell) const { return levels::is_opaque(tile_at(cell)); }
    bool is_searched(Cell cell) const { return searched_.value_or(cell, 1) != 0; }

    // The open tiles from which there is more to see. Corridors that a scroll has shown are not worth the walk.
    std::vector<Cell> unexplored() const;
    // Batteries and piles, but for those that it has stood on and left.
    const std::vector<Cell>& loot() const { return loot_; }

private:
    levels::Tile tile_at(Cell cell) const {
        return tiles_.value_or(cell, levels::Tile::Bedrock).value_or(levels::Tile::Bedrock);
    }
    void note_tile(SeenTile seen);
    void note_loot(const Observation& observation);

    int level_number_;
    Grid<std::optional<levels::Tile>> tiles_;
    Grid<std::uint8_t> searched_;  // 1 where it has seen the tile with its own eyes
    std::vector<Cell> open_;
    std::vector<Cell> loot_;
    std::vector<Cell> rejected_;
    std::optional<Cell> stair_down_;
    bool is_mapped_ = false;
};

}  // namespace shadowlight::bots
