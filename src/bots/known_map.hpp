#pragma once

#include "bots/observation.hpp"

namespace shadowlight::bots {

// A bot's memory of one level: the tiles that it has seen, and what lay on them.
class KnownMap {
public:
    explicit KnownMap(const Observation& arrival);

    void update(const Observation& observation);

    // Nothing where it has not been seen.
    std::optional<levels::Tile> at(Cell cell) const { return tiles_.value_or(cell, levels::Tile::Bedrock); }
    bool is_known_rock(Cell cell) const { return levels::is_rock(at(cell).value_or(levels::Tile::Floor)); }

    Area area() const { return tiles_.area(); }
    Cell arrival() const { return arrival_; }
    std::optional<Cell> ladder() const { return ladder_; }
    // The open tiles, other than exits.
    const std::vector<Cell>& floor() const { return floor_; }
    // All that were shut when first seen.
    const std::vector<Cell>& gates() const { return gates_; }
    // The open tiles that touch an unseen one, if only at a corner.
    const std::vector<Cell>& frontier() const { return frontier_; }
    // Seen, and not yet taken.
    const std::vector<levels::Item>& items() const { return items_; }
    // How many have been seen, taken or not.
    int found(levels::ItemKind kind) const { return found_[static_cast<std::size_t>(kind)]; }

private:
    void add_tile(SeenTile seen);

    Grid<std::optional<levels::Tile>> tiles_;
    Cell arrival_;
    std::optional<Cell> ladder_;
    std::vector<Cell> floor_;
    std::vector<Cell> gates_;
    std::vector<Cell> frontier_;
    std::vector<levels::Item> items_;
    std::array<int, 4> found_{};  // indexed by ItemKind
};

}  // namespace shadowlight::bots
