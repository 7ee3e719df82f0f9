#include "rules/walking.hpp"

#include "grid/arc.hpp"
#include "rules/bays.hpp"
#include "rules/combat.hpp"
#include "rules/flashlight.hpp"
#include "rules/gear.hpp"
#include "rules/handling.hpp"
#include "rules/passage.hpp"
#include "rules/population.hpp"
#include "rules/power.hpp"
#include "rules/salvage.hpp"
#include "rules/sleep.hpp"

namespace shadowlight {
namespace {

Cost stop_short(World& world, const Event& why, Events& events) {
    events.push_back(why);
    note_light_used(world);  // the player may have turned, and seen
    return world.mode.bumps_take_a_turn ? Cost::Turn : Cost::Free;
}

Cost try_gate(World& world, Cell gate, Events& events) {
    if (world.player.keys == 0) return stop_short(world, GateRattled{gate}, events);
    world.player.keys -= 1;
    world.floor().level.tiles[gate] = Tile::OpenGate;
    events.emplace_back(GateUnlocked{gate});
    return Cost::Turn;
}

Cost try_chest(World& world, Cell chest, Events& events) {
    if (world.player.keys == 0) return stop_short(world, ChestRattled{chest}, events);
    world.player.keys -= 1;
    world.player.amulets += 1;
    world.floor().level.tiles[chest] = Tile::OpenChest;
    events.emplace_back(ChestOpened{chest});
    dig_next_chamber(world, events);  // turns before it can be seen, so that no view need hurry to draw it
    return Cost::Turn;
}

Cost try_door(World& world, Cell door, Events& events) {
    Tile& tile = world.floor().level.tiles[door];
    if (tile == Tile::SealedDoor || world.player.amulets == 0) return stop_short(world, DoorRattled{door}, events);
    world.player.amulets -= 1;
    tile = Tile::OpenDoor;
    events.emplace_back(DoorOpened{door});
    return Cost::Turn;
}

Cost try_fuse(World& world, Cell holder, Events& events) {
    if (!fit_fuse(world, holder, events)) return stop_short(world, Refused{Hindrance::NoFuse}, events);
    if (world.level().tiles[world.player.cell] == Tile::Lift) pass_on_if_at_exit(world, world.player.cell, events);
    return Cost::Turn;
}

// A step at a tile that cannot be walked on.
Cost run_into(World& world, Cell cell, Events& events) {
    switch (world.level().tile_at(cell)) {
        case Tile::Gate: return try_gate(world, cell, events);
        case Tile::Chest: return try_chest(world, cell, events);
        case Tile::Door:
        case Tile::SealedDoor: return try_door(world, cell, events);
        case Tile::Chasm: return stop_short(world, Teetered{cell}, events);
        case Tile::Shutter: return stop_short(world, Refused{Hindrance::NoPower}, events);
        case Tile::Bulkhead: open_bulkhead(world, cell, events); return Cost::Turn;
        case Tile::Seam: break_seam(world, cell, events); return Cost::Turn;
        case Tile::ThrownSwitch: pull_fuse(world, cell, events); return Cost::Turn;
        case Tile::Switch:
        case Tile::Generator: return try_fuse(world, cell, events);
        default: return stop_short(world, Bumped{cell}, events);
    }
}

void take_item(World& world, const Item& item) {
    Player& player = world.player;
    switch (item.kind) {
        case ItemKind::Battery: player.batteries += 1; break;
        case ItemKind::Key: player.keys += 1; break;
        case ItemKind::Gear: take_gear(world, item.sign); break;
        case ItemKind::Relic:
            player.sanity += world.mode.relic_sanity[static_cast<std::size_t>(item.relic)];
            if (std::ranges::count(player.relics, item.relic) == 0) player.relics.push_back(item.relic);
            break;
    }
}

}  // namespace

void pick_up(World& world, Events& events) {
    gather_pile(world, events);
    const auto is_underfoot = [&](const Item& item) { return item.cell == world.player.cell; };
    std::vector<Item>& items = world.floor().level.items;
    for (const Item& item : items) {
        if (!is_underfoot(item)) continue;
        take_item(world, item);
        events.emplace_back(PickedUp{item});
    }
    std::erase_if(items, is_underfoot);
}

void come_to(World& world, Cell cell, Events& events) {
    const Cell from = world.player.cell;
    stand_on(world, cell);
    enter_bays_at(world, cell, events);  // a drawn map's bulkhead may have stood open
    pick_up(world, events);
    pass_on_if_at_exit(world, from, events);
}

void stand_on(World& world, Cell cell) {
    world.player.cell = cell;
    world.floor().route.push_back(cell);
}

Cost take_step(World& world, const Step& command, Events& events) {
    Player& player = world.player;
    player.heading = wrap_heading(command.heading);
    const Cell from = player.cell;
    const Cell to = from + command.direction;
    if (const Creature* foe = world.mode.fights ? creature_blocking(world, to) : nullptr) {
        attack(world, foe->id, events);
        return Cost::Turn;
    }
    if (!is_open(world.level().tile_at(to))) return run_into(world, to, events);
    if (Creature* creature = creature_blocking(world, to)) {
        disturb(*creature, events);
        return stop_short(world, Bumped{to}, events);
    }

    events.emplace_back(Walked{from, to});
    come_to(world, to, events);
    return Cost::Turn;
}

}  // namespace shadowlight
