// Doors, bulkheads and shutters, as they open and close.
#pragma once

#include <optional>
#include <span>

#include "scene/easing.hpp"
#include "scene/lighting.hpp"

namespace shadowlight {

// The bearing of the way through a door or a gate, whose posts are in the rock on either side.
float bearing_through(const Level& level, Cell cell);

// The doors' slabs: they rise for the amulet, and fall once the player's head is through.
class Doors {
public:
    void rattle(Cell door);
    void open(Cell door);
    // `inward` is the player's step from it.
    void slam(Cell door, Cell inward);
    // Returns the place of a slab that has just hit the floor.
    std::optional<glm::vec2> advance(glm::vec2 head, float seconds);

    bool is_slamming() const { return worked_ && worked_->inward; }
    // The slabs and the shut bulkheads that the beam may fall on.
    std::vector<Shutter> shutters(const Level& level, Cell near) const;
    void put_on(Stage& stage, std::span<const Cell> tiles) const;

private:
    struct Worked {
        Cell door;
        float seconds = 0.0F;
        float lift = 0.0F;
        std::optional<Cell> inward;  // once it is to fall
        bool is_falling = false;
    };

    const Worked* work_on(Cell door) const { return worked_ && worked_->door == door ? &*worked_ : nullptr; }
    float lift_of(const Level& level, Cell door) const;
    float glow_of(const Level& level, Cell door) const;
    void model(Cell door, Stage& stage) const;

    std::optional<Worked> worked_;
    Cell rattled_;
    float since_rattle_ = kLongAgo;
};

}  // namespace shadowlight
