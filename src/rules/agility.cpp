#include "rules/agility.hpp"

#include "grid/arc.hpp"
#include "rules/combat.hpp"
#include "rules/creatures.hpp"
#include "rules/flashlight.hpp"
#include "rules/population.hpp"
#include "rules/prowess.hpp"
#include "rules/sight.hpp"
#include "rules/walking.hpp"

namespace shadowlight {

namespace {

bool can_run_over(const World& world, Cell cell) {
    const Tile tile = world.level().tile_at(cell);
    return is_open(tile) && !is_exit(tile) && tile != Tile::Spikes && !is_taken(world, cell);
}

// Straight on if there is room, then ever further round, and at the last into the chasm that was leapt.
bool clear_landing(World& world, const LeapPath& path, Events& events) {
    const Creature* creature = creature_blocking(world, path.landing);
    if (creature == nullptr) return true;
    const CreatureId id = creature->id;
    if (world.mode.fights) roll_attack(world, id, Means::Blow, blow_of(world.mode, world.player), events);
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4})
        if (shove(world, id, rotated(path.direction, eighths), events)) break;
    return creature_blocking(world, path.landing) == nullptr;
}

}  // namespace

std::optional<LeapPath> leap_toward(const World& world, Direction direction) {
    return world.mode.moves.leaps ? leap_in(world.level(), world.player.cell, direction) : std::nullopt;
}

Cell sprint_end(const World& world, Direction direction) {
    Cell end = world.player.cell;
    for (int left = world.mode.moves.sprints ? kSprintSteps : 0; left > 0 && can_run_over(world, end + direction);
         --left)
        end = end + direction;
    return end;
}

Cost take_leap(World& world, const Leap& command, Events& events) {
    if (!world.mode.moves.leaps) return Cost::Free;
    const Cell from = world.player.cell;
    world.player.heading = wrap_heading(command.heading);
    const std::optional<LeapPath> path = leap_toward(world, command.direction);
    if (!path) {
        const bool is_at_edge = world.level().tile_at(from + command.direction) == Tile::Chasm;
        note_light_used(world);
        return turn_down(is_at_edge ? Hindrance::TooWide : Hindrance::NoChasm, events);
    }
    const auto take_off = std::ssize(events);
    if (!clear_landing(world, *path, events) || world.over) return Cost::Turn;
    events.emplace(events.begin() + take_off, Leapt{from, *path});
    come_to(world, path->landing, events);
    if (path->kind != LeapKind::Single) make_noise(world, world.mode.moves.landing_heard_within, events);
    return Cost::Turn;
}

Cost take_sprint(World& world, const Sprint& command, Events& events) {
    const Step stride{command.direction, command.heading};
    const Cell end = sprint_end(world, command.direction);
    const int steps = steps_between(world.player.cell, end);
    if (steps <= 1) return take_step(world, stride, events);
    events.emplace_back(Sprinted{world.player.cell, end});
    for (int left = steps; left > 0; --left) {
        take_step(world, stride, events);
        observe(world, events);
    }
    make_noise(world, world.mode.moves.sprint_heard_within, events);
    return Cost::TwoTurns;
}

}  // namespace shadowlight
