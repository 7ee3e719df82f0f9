#include "rules/passage.hpp"

#include "levels/exits.hpp"
#include "rules/checkpoint.hpp"
#include "rules/flashlight.hpp"
#include "rules/population.hpp"
#include "rules/power.hpp"
#include "rules/scores.hpp"
#include "rules/start.hpp"
#include "rules/walking.hpp"

namespace shadowlight {
namespace {

void leave_level(World& world, Events& events) {
    if (world.mode.scoring == Scoring::Evasion) {
        const Reckoning reckoning = reckoning_of(world);
        add_to_score(world, reckoning.points);
        for (const Outcome& outcome : reckoning.outcomes) events.emplace_back(Tallied{outcome});
        events.emplace_back(LevelScored{reckoning.level_number, reckoning.percent, reckoning.points});
    }
    world.player.boons.clear();
    if (world.mode.exits_recharge) recharge(world, events);
}

void arrive(World& world, Cell cell, int heading, Events& events) {
    stand_on(world, cell);
    world.player.heading = heading;
    clear_arrival(world);
    pick_up(world, events);
    keep_checkpoint(world);
}

void climb_up(World& world, Events& events) {
    leave_level(world, events);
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
    if (world.level_number == 1 || world.floor_of(world.level_number - 1).ladders.empty()) return;
    events.emplace_back(Climbed{world.level_number, world.level_number - 1, world.player.cell});
    world.level_number -= 1;
    const Cell ladder = world.floor().ladders.front();
    const Direction away = most_open_direction(world.level(), ladder);
    const Direction facing = world.mode.arrivals_face_view ? longest_view(world.level(), ladder + away) : away;
    arrive(world, ladder + away, heading_of(facing), events);
}

// Going back up, the player comes out where they went down.
Cell head_of_stair(const Floor& floor) {
    return floor.route.empty() ? find_tile(floor.level, Tile::Hatch).value_or(floor.level.start) : floor.route.back();
}

bool leads_on_by_doors(const World& world) { return world.mode.endless && !world.on_last_level(); }

// The level is made afresh, and so holds nothing of the old one but what the player has seen of the new.
void enter_next_chamber(World& world, Cell door, Events& events) {
    leave_level(world, events);
    world.level_number += 1;
    const Floor old =
        std::exchange(world.floor(), make_floor(world, generate_level(world.mode, world.seed, world.level_number)));
    Floor& floor = world.floor();
    floor.level.rooms.front().shrunk(-1).for_each_cell(
        [&](Cell cell) { floor.remembered[cell] = old.remembered.value_or(cell, 0); });
    floor.spike_ticks = old.spike_ticks;  // those that were seen through the door keep their rhythm

    events.emplace_back(DoorSlammed{door});
    events.emplace_back(CaveChanged{old.level.rooms.front().shrunk(-1)});
    for (const Creature& creature : floor.creatures) events.emplace_back(CreatureAppeared{creature});
    arrive(world, floor.level.start, world.player.heading, events);
}

}  // namespace

void pass_on_if_at_exit(World& world, Cell from, Events& events) {
    if (world.mode.descends) return;
    const Level& level = world.level();
    const Tile tile = level.tiles[world.player.cell];
    if (leads_on_by_doors(world)) {
        if (level.rooms.size() > 1 && level.rooms.back().contains(world.player.cell))
            enter_next_chamber(world, from, events);
    } else if (const int lacking = tile == Tile::Lift ? generators_lacking(world) : 0; lacking > 0) {
        events.emplace_back(LiftStalled{lacking});
    } else if (tile == Tile::Ladder || tile == Tile::OpenDoor || tile == Tile::Lift) {
        climb_up(world, events);
    } else if (tile == Tile::Hatch) {
        climb_down(world, events);
    }
}

Cost take_stair(World& world, Climb climb, Events& events) {
    const int number = world.level_number + (climb.down ? 1 : -1);
    const bool is_on_stair = world.level().tiles[world.player.cell] == (climb.down ? Tile::Hatch : Tile::Ladder);
    if (!world.mode.descends || !is_on_stair || number < 1 || number > std::ssize(world.floors) || world.mode.endless)
        return turn_down(Hindrance::NoStair, events);
    events.emplace_back(Climbed{world.level_number, number, world.player.cell});
    world.level_number = number;
    const Level& level = world.level();
    const Cell cell = climb.down ? level.start : head_of_stair(world.floor());
    if (Creature* squatter = creature_blocking(world, cell)) {
        world.player.cell = cell;
        send_away(world, *squatter, 0);
    }
    arrive(world, cell, climb.down ? level.heading : heading_of(longest_view(level, cell)), events);
    return Cost::Turn;
}

void dig_next_chamber(World& world, Events& events) {
    Floor& floor = world.floor();
    Level& level = floor.level;
    if (!leads_on_by_doors(world) || level.rooms.size() != 1) return;
    const Level next = generate_level(world.mode, world.seed, world.level_number + 1);
    const Area berth = next.rooms.front();
    berth.shrunk(-1).for_each_cell([&](Cell cell) {
        if (!is_door(level.tiles[cell])) level.tiles[cell] = next.tiles[cell];
    });
    level.items.insert(level.items.end(), next.items.begin(), next.items.end());
    level.rooms.push_back(berth);
    floor.traps = find_tiles(level, Tile::Spikes);
    events.emplace_back(CaveChanged{berth.shrunk(-1)});
}

}  // namespace shadowlight
