#pragma once

#include "grid/arc.hpp"
#include "grid/distance_map.hpp"
#include "rules/items/inventory.hpp"
#include "rules/player/perception.hpp"
#include "rules/step.hpp"

namespace shadowlight::rules {

// Plays as a sensible person might, knowing only the remembered map and what is in sight. It travels on low, burns
// what comes close, picks up what it has seen, and takes the ladder once it has found it.
class Explorer {
public:
    explicit Explorer(World& world) : world_(world) {}

    void take_turn() {
        set_light(Light::Low);
        step(world_, Look{360});
        const std::optional<Cell> threat = nearby_threat();
        if (threat) face(*threat);
        if (world_.player.power < kPowerReserve && count_of(world_, Effect::Spare) == 0 &&
            world_.mode.crank.power > 0) {
            step(world_, Crank{});
        } else if (threat) {
            set_light(Light::High);
            step(world_, Wait{});
        } else {
            if (world_.player.sanity < kShaken && count_of(world_, Effect::Spare) > 0) set_light(Light::High);
            travel();
        }
    }

private:
    static constexpr int kPowerReserve = 8;
    static constexpr int kShaken = 60;
    static constexpr int kTooClose = 3;

    void set_light(Light light) {
        for (int press = 0; press < 2 && world_.player.light != light; ++press) step(world_, CycleLight{});
    }

    void face(Cell cell) {
        step(world_, Look{heading_of(direction_of(cell - world_.player.cell)) - world_.player.heading});
    }

    std::optional<Cell> nearby_threat() const {
        for (int distance = 1; distance <= kTooClose; ++distance)
            for (const Creature& creature : perceive(world_).creatures)
                if (steps_between(creature.cell, world_.player.cell) == distance) return creature.cell;
        return std::nullopt;
    }

    bool knows(Cell cell) const { return world_.floor().remembered.value_or(cell, 1) != 0; }

    // Lower is better; nothing if the cell is not worth going to.
    std::optional<int> appeal_of(Cell cell) const {
        const levels::Tile tile = world_.level().tiles[cell];
        if (tile == levels::Tile::Gate || std::ranges::count(world_.floor().items, cell, &GroundItem::cell) > 0)
            return 0;
        if (tile == levels::Tile::Ladder) return 1;
        if (std::ranges::all_of(kDirections, [&](Direction direction) { return knows(cell + direction); })) return {};
        return 2;
    }

    void travel() {
        const levels::Level& level = world_.level();
        const Cell here = world_.player.cell;
        const DistanceMap paths(level.tiles.area(), here, kWalkMetric, [&](Cell cell) {
            const levels::Tile tile = level.tiles[cell];
            return knows(cell) && tile != levels::Tile::Hatch &&
                   (tile == levels::Tile::Gate ? count_of(world_, Effect::Key) > 0 : levels::is_open(tile));
        });
        const std::vector<Cell> goals =
            level.tiles.area().cells_where([&](Cell cell) { return paths.at(cell) > 0 && appeal_of(cell); });
        if (goals.empty()) {
            step(world_, Wait{});
            return;
        }
        Cell next = std::ranges::min(goals, {}, [&](Cell cell) { return std::pair(appeal_of(cell), paths.at(cell)); });
        while (paths.at(next) > 1) next = paths.toward_source(next).value_or(here);
        const Direction direction = direction_of(next - here);
        step(world_, Step{direction, heading_of(direction)});
    }

    World& world_;
};

}  // namespace shadowlight::rules
