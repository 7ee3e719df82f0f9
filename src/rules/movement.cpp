#include "rules/movement.hpp"

#include <tuple>

#include "rules/population.hpp"

namespace shadowlight {
namespace {

bool is_buried(const World& world, Cell cell) { return !is_open(world.level().tile_at(cell)); }

bool can_enter(const World& world, const Creature& creature, Cell cell) {
    const CreatureKind& kind = world.kind_of(creature);
    if (!world.level().tiles.contains(cell) || (is_buried(world, cell) && !kind.passes_rock)) return false;
    return !kind.solid || (cell != world.player.cell && !is_blocked_by_creature(world, cell));
}

// Of its own cell and those that it can step to, the first with the lowest `score`.
template <typename Score>
Cell best_move(const World& world, const Creature& creature, Score score) {
    Cell best = creature.cell;
    for (const Direction direction : kDirections) {
        const Cell cell = creature.cell + direction;
        if (score(cell) < score(best) && can_enter(world, creature, cell)) best = cell;
    }
    return best;
}

Cell close_in(const World& world, const Creature& creature) {
    return best_move(world, creature, [&](Cell cell) {
        return std::tuple(steps_between(cell, creature.quarry), is_buried(world, cell),
                          squared_distance(cell, creature.quarry));
    });
}

// Being level with the quarry on an axis counts as being short of it, which is what makes the path a zigzag.
Cell weave(const World& world, const Creature& creature) {
    const Cell from = creature.cell;
    const Cell swerve{from.x > creature.quarry.x ? -1 : 1, from.y > creature.quarry.y ? -1 : 1};
    const Cell to = world.level().tiles.area().nearest_to(from + swerve);
    return can_enter(world, creature, to) ? to : from;
}

Cell pursue(const World& world, const Creature& creature) {
    switch (world.kind_of(creature).pursuit) {
        case Pursuit::Weave: return weave(world, creature);
        case Pursuit::Direct: return can_reach_player(world, creature) ? creature.cell : close_in(world, creature);
    }
    return creature.cell;
}

// Into the rock if it can, which lets the player by in a narrow passage.
Cell draw_back(const World& world, const Creature& creature) {
    return best_move(world, creature, [&](Cell cell) {
        return std::tuple(-steps_between(cell, world.player.cell), !is_buried(world, cell));
    });
}

// Out of the player's hearing nothing stirs. One left inside the rock makes for the last open place that it knew.
Cell wander(World& world, const Creature& creature) {
    if (!is_within(creature.cell, world.player.cell, world.mode.senses.hearing)) return creature.cell;
    const int odds = world.kind_of(creature).wander_odds;
    if (odds == 0 || !world.random.chance(1, odds)) return creature.cell;
    if (is_buried(world, creature.cell)) return close_in(world, creature);
    const Cell to = creature.cell + world.random.pick(kDirections);
    return !is_buried(world, to) && can_enter(world, creature, to) ? to : creature.cell;
}

}  // namespace

bool can_reach_player(const World& world, const Creature& creature) {
    return steps_between(creature.cell, world.player.cell) <= 1 &&
           (world.kind_of(creature).strikes_from_rock || !is_buried(world, creature.cell));
}

Cell choose_move(World& world, const Creature& creature) {
    switch (creature.temper) {
        case Temper::Asleep: return creature.cell;
        case Temper::Idle: return wander(world, creature);
        case Temper::Hunting: return pursue(world, creature);
        case Temper::WindingUp: return world.kind_of(creature).lunges ? pursue(world, creature) : creature.cell;
        case Temper::Recoiling: return draw_back(world, creature);
    }
    return creature.cell;
}

}  // namespace shadowlight
