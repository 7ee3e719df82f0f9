#include "rules/player/movement.hpp"

#include "grid/arc.hpp"
#include "rules/combat/player_attacks.hpp"
#include "rules/combat/stats.hpp"
#include "rules/creatures/behaviour.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/inventory.hpp"
#include "rules/level_change.hpp"
#include "rules/light/flashlight.hpp"
#include "rules/light/sight.hpp"

namespace shadowlight::rules {
namespace {

Cost block_step(World& world, const Event& why, Events& events) {
    events.push_back(why);
    mark_light_used(world);  // the player may have turned, and seen
    return world.mode.bumps_take_a_turn ? Cost::Turn : Cost::Free;
}

Cost try_gate(World& world, Cell gate, Events& events) {
    if (world.player.keys == 0) return block_step(world, GateRattled{gate}, events);
    world.player.keys -= 1;
    world.floor().level.tiles[gate] = levels::Tile::OpenGate;
    events.emplace_back(GateUnlocked{gate});
    return Cost::Turn;
}

Cost try_chest(World& world, Cell chest, Events& events) {
    if (world.player.keys == 0) return block_step(world, ChestRattled{chest}, events);
    world.player.keys -= 1;
    world.player.amulets += 1;
    world.floor().level.tiles[chest] = levels::Tile::OpenChest;
    events.emplace_back(ChestOpened{chest});
    dig_next_chamber(world, events);  // turns before it can be seen, so that no view need hurry to draw it
    return Cost::Turn;
}

Cost try_door(World& world, Cell door, Events& events) {
    levels::Tile& tile = world.floor().level.tiles[door];
    if (tile == levels::Tile::SealedDoor || world.player.amulets == 0)
        return block_step(world, DoorRattled{door}, events);
    world.player.amulets -= 1;
    tile = levels::Tile::OpenDoor;
    events.emplace_back(DoorOpened{door});
    return Cost::Turn;
}

Cost try_fuse(World& world, Cell holder, Events& events) {
    if (!fit_fuse(world, holder, events)) return block_step(world, Refused{RefusalReason::NoFuse}, events);
    if (world.level().tiles[world.player.cell] == levels::Tile::Lift)
        use_exit_if_reached(world, world.player.cell, events);
    return Cost::Turn;
}

// A step at a tile that cannot be walked on.
Cost bump_into(World& world, Cell cell, Events& events) {
    switch (world.level().tile_at(cell)) {
        case levels::Tile::Gate: return try_gate(world, cell, events);
        case levels::Tile::Chest: return try_chest(world, cell, events);
        case levels::Tile::Door:
        case levels::Tile::SealedDoor: return try_door(world, cell, events);
        case levels::Tile::Chasm: return block_step(world, Teetered{cell}, events);
        case levels::Tile::Shutter: return block_step(world, Refused{RefusalReason::NoPower}, events);
        case levels::Tile::Bulkhead: open_bulkhead(world, cell, events); return Cost::Turn;
        case levels::Tile::Seam: break_seam(world, cell, events); return Cost::Turn;
        case levels::Tile::ThrownSwitch: pull_fuse(world, cell, events); return Cost::Turn;
        case levels::Tile::Switch:
        case levels::Tile::Generator: return try_fuse(world, cell, events);
        default: return block_step(world, Bumped{cell}, events);
    }
}

void take_item(World& world, const levels::Item& item) {
    Player& player = world.player;
    switch (item.kind) {
        case levels::ItemKind::Battery: player.batteries += 1; break;
        case levels::ItemKind::Key: player.keys += 1; break;
        case levels::ItemKind::Gear: take_gear(world, item.sign); break;
        case levels::ItemKind::Relic:
            player.sanity += world.mode.relic_sanity[static_cast<std::size_t>(item.relic)];
            if (std::ranges::count(player.relics, item.relic) == 0) player.relics.push_back(item.relic);
            break;
    }
}

bool can_run_over(const World& world, Cell cell) {
    const levels::Tile tile = world.level().tile_at(cell);
    return levels::is_open(tile) && !levels::is_exit(tile) && tile != levels::Tile::Spikes && !is_occupied(world, cell);
}

// Straight on if there is room, then ever further round, and at the last into the chasm that was leapt.
bool clear_landing(World& world, const levels::LeapPath& path, Events& events) {
    const Creature* creature = creature_blocking(world, path.landing);
    if (creature == nullptr) return true;
    const CreatureId id = creature->id;
    if (world.mode.fights) roll_attack(world, id, AttackKind::Blow, melee_dice_of(world.mode, world.player), events);
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4})
        if (shove(world, id, rotated(path.direction, eighths), events)) break;
    return creature_blocking(world, path.landing) == nullptr;
}

}  // namespace

void pick_up(World& world, Events& events) {
    pick_up_pile(world, events);
    const auto is_underfoot = [&](const levels::Item& item) { return item.cell == world.player.cell; };
    std::vector<levels::Item>& items = world.floor().level.items;
    for (const levels::Item& item : items) {
        if (!is_underfoot(item)) continue;
        take_item(world, item);
        events.emplace_back(PickedUp{item});
    }
    std::erase_if(items, is_underfoot);
}

void enter_cell(World& world, Cell cell, Events& events) {
    const Cell from = world.player.cell;
    stand_on(world, cell);
    enter_plant_rooms_at(world, cell, events);  // a drawn map's bulkhead may have stood open
    pick_up(world, events);
    use_exit_if_reached(world, from, events);
}

void stand_on(World& world, Cell cell) {
    world.player.cell = cell;
    world.floor().route.push_back(cell);
}

Cost try_move(World& world, const Step& command, Events& events) {
    Player& player = world.player;
    player.heading = wrap_heading(command.heading);
    const Cell from = player.cell;
    const Cell to = from + command.direction;
    if (const Creature* foe = world.mode.fights ? creature_blocking(world, to) : nullptr) {
        attack(world, foe->id, events);
        return Cost::Turn;
    }
    if (!levels::is_open(world.level().tile_at(to))) return bump_into(world, to, events);
    if (Creature* creature = creature_blocking(world, to)) {
        disturb(*creature, events);
        return block_step(world, Bumped{to}, events);
    }

    events.emplace_back(Walked{from, to});
    enter_cell(world, to, events);
    return Cost::Turn;
}

std::optional<levels::LeapPath> leap_toward(const World& world, Direction direction) {
    return world.mode.moves.leaps ? levels::leap_in(world.level(), world.player.cell, direction) : std::nullopt;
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
    const std::optional<levels::LeapPath> path = leap_toward(world, command.direction);
    if (!path) {
        const bool is_at_edge = world.level().tile_at(from + command.direction) == levels::Tile::Chasm;
        mark_light_used(world);
        return refuse_command(is_at_edge ? RefusalReason::TooWide : RefusalReason::NoChasm, events);
    }
    const auto leap_event_index = std::ssize(events);
    if (!clear_landing(world, *path, events) || world.over) return Cost::Turn;
    events.emplace(events.begin() + leap_event_index, Leapt{from, *path});
    enter_cell(world, path->landing, events);
    if (path->kind != levels::LeapKind::Single) make_noise(world, world.mode.moves.landing_heard_within, events);
    return Cost::Turn;
}

Cost take_sprint(World& world, const Sprint& command, Events& events) {
    const Step stride{command.direction, command.heading};
    const Cell end = sprint_end(world, command.direction);
    const int steps = steps_between(world.player.cell, end);
    if (steps <= 1) return try_move(world, stride, events);
    events.emplace_back(Sprinted{world.player.cell, end});
    for (int left = steps; left > 0; --left) {
        try_move(world, stride, events);
        observe(world, events);
    }
    make_noise(world, world.mode.moves.sprint_heard_within, events);
    return Cost::TwoTurns;
}

}  // namespace shadowlight::rules
