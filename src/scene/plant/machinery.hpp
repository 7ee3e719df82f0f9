#pragma once

#include <span>

#include "rules/event.hpp"
#include "scene/plant/loose_salvage.hpp"
#include "scene/plant/power_train.hpp"
#include "scene/plant/stopwatches.hpp"

namespace shadowlight {

// The parts of a plant that move: bulkheads, shutters, belts, switches, generators, the lift, and loose items.
class Machinery {
public:
    // Given every command's events.
    void present(const World& world, const Events& events);
    // The world must outlive it.
    void advance(const World& world, float seconds, const Settings& settings);
    void put_on(Stage& stage, std::span<const Cell> tiles) const;

private:
    // What turns all the belts and machines of one room.
    struct LineShaft {
        float speed = 0.0F;   // 0 to 1
        float travel = 0.0F;  // in seconds at full speed
    };

    void note(const World& world, const Event& event);
    void follow(const World& world);
    float travel_at(const Level& level, Cell cell) const;
    void put_tile_on(Stage& stage, Cell cell) const;

    const World* world_ = nullptr;
    ComfortSettings comfort_;
    Stopwatches worked_;
    std::vector<LineShaft> shafts_;  // by room
    std::vector<Cell> bursting_;
    LiftState lift_;
    LooseSalvage salvage_;
};

}  // namespace shadowlight
