#include "rules/belts.hpp"

#include "levels/bays.hpp"
#include "rules/bays.hpp"
#include "rules/combat.hpp"
#include "rules/population.hpp"
#include "rules/walking.hpp"

namespace shadowlight {

namespace {

std::optional<Direction> pull_at(const World& world, Cell cell) {
    if (!is_running_belt(world.level(), cell) || is_left_behind(world, cell)) return std::nullopt;
    return direction_of_belt(world.level().tiles[cell]);
}

// Nothing if the belt ends at a wall, a machine, a chasm or an exit.
std::optional<Cell> next_on_belt(const World& world, Cell cell) {
    const std::optional<Direction> pull = pull_at(world, cell);
    if (!pull) return std::nullopt;
    const Tile tile = world.level().tile_at(cell + *pull);
    const bool is_ground =
        is_belt(tile) || tile == Tile::Floor || tile == Tile::Decoration || tile == Tile::OpenShutter;
    return is_ground ? std::optional(cell + *pull) : std::nullopt;
}

void convey_creatures(World& world, Events& events) {
    std::vector<std::pair<CreatureId, Direction>> riders;  // listed first: a fall takes one out of the floor's list
    for (const Creature& creature : world.floor().creatures)
        if (const std::optional<Direction> pull = pull_at(world, creature.cell); pull && !world.kind_of(creature).flies)
            riders.emplace_back(creature.id, *pull);
    for (const auto& [id, pull] : riders) shove(world, id, pull, events);
}

}  // namespace

bool is_running_belt(const Level& level, Cell cell) {
    const std::optional<int> bay = is_belt(level.tile_at(cell)) ? bay_at(level, cell) : std::nullopt;
    return bay && level.bays[*bay].powered;
}

void run_belts(World& world, Events& events) {
    if (!world.mode.has_plant() || world.turn % world.mode.plant.belt_turns != 0) return;
    for (Item& item : world.floor().level.items) item.cell = next_on_belt(world, item.cell).value_or(item.cell);
    convey_creatures(world, events);
    const std::optional<Cell> next = next_on_belt(world, world.player.cell);
    if (next && !is_taken(world, *next)) {
        events.emplace_back(Conveyed{world.player.cell, *next});
        stand_on(world, *next);
    }
    pick_up(world, events);
}

}  // namespace shadowlight
