#pragma once

#include <set>

#include "rules/world.hpp"

namespace shadowlight {

// The tiles that solid creatures stand on, so that a collision needs no search through all of them.
class Crowd {
public:
    explicit Crowd(const World& world) {
        for (const Creature& creature : world.floor().creatures)
            if (world.kind_of(creature).solid) taken_.insert(key_of(creature.cell));
    }

    bool blocks(Cell cell) const { return taken_.contains(key_of(cell)); }

    // A solid creature has moved.
    void move(Cell from, Cell to) {
        taken_.erase(key_of(from));
        taken_.insert(key_of(to));
    }

private:
    static std::uint64_t key_of(Cell cell) {
        return std::uint64_t{static_cast<std::uint32_t>(cell.y)} << 32U | static_cast<std::uint32_t>(cell.x);
    }

    std::set<std::uint64_t> taken_;
};

}  // namespace shadowlight
