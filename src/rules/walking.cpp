#include "rules/walking.hpp"

#include "grid/arc.hpp"
#include "levels/exits.hpp"
#include "rules/flashlight.hpp"
#include "rules/population.hpp"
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

void pick_up(World& world, Events& events) {
    Player& player = world.player;
    std::vector<Item>& items = world.floor().level.items;
    const auto item = std::ranges::find(items, player.cell, &Item::cell);
    if (item == items.end()) return;
    switch (item->kind) {
        case ItemKind::Battery: player.batteries += 1; break;
        case ItemKind::Key: player.keys += 1; break;
        case ItemKind::Relic:
            player.sanity += world.mode.relic_sanity[static_cast<std::size_t>(item->relic)];
            if (std::ranges::count(player.relics, item->relic) == 0) player.relics.push_back(item->relic);
            break;
    }
    events.emplace_back(PickedUp{*item});
    items.erase(item);
}

void stand_on(World& world, Cell cell) {
    world.player.cell = cell;
    world.floor().route.push_back(cell);
}

void arrive(World& world, Cell cell, int heading, Events& events) {
    stand_on(world, cell);
    world.player.heading = heading;
    clear_arrival(world);
    pick_up(world, events);
}

void climb_up(World& world, Events& events) {
    if (world.on_last_level()) {
        world.over = Ending::Won;
        events.emplace_back(Won{});
        return;
    }
    events.emplace_back(Climbed{world.level_number, world.level_number + 1, world.player.cell});
    world.level_number += 1;
    arrive(world, world.level().start, world.level().heading, events);
}

void climb_down(World& world, Events& events) {
    if (world.level_number == 1) return;
    events.emplace_back(Climbed{world.level_number, world.level_number - 1, world.player.cell});
    world.level_number -= 1;
    const Cell ladder = world.floor().ladders.front();
    const Direction away = most_open_direction(world.level(), ladder);
    const Direction facing = world.mode.arrivals_face_view ? longest_view(world.level(), ladder + away) : away;
    arrive(world, ladder + away, heading_of(facing), events);
}

}  // namespace

Cost take_step(World& world, const Step& command, Events& events) {
    Player& player = world.player;
    player.heading = wrap_heading(command.heading);
    const Cell to = player.cell + command.direction;
    const Tile tile = world.level().tile_at(to);
    if (tile == Tile::Gate) return try_gate(world, to, events);
    if (is_rock(tile)) return stop_short(world, Bumped{to}, events);
    if (Creature* creature = creature_blocking(world, to)) {
        disturb(*creature, events);
        return stop_short(world, Bumped{to}, events);
    }

    events.emplace_back(Walked{player.cell, to});
    stand_on(world, to);
    pick_up(world, events);
    if (tile == Tile::Ladder) climb_up(world, events);
    if (tile == Tile::Hatch) climb_down(world, events);
    return Cost::Turn;
}

}  // namespace shadowlight
