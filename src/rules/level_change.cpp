#include "rules/level_change.hpp"

#include "levels/exits.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/light/flashlight.hpp"
#include "rules/player/movement.hpp"
#include "rules/scores.hpp"
#include "rules/start.hpp"

namespace shadowlight::rules {
namespace {

void leave_level(World& world, Events& events) {
    if (world.mode.scoring == Scoring::Evasion) {
        const LevelScore level_score = level_score_of(world);
        add_to_score(world, level_score.points);
        for (const CreatureOutcome& outcome : level_score.outcomes) events.emplace_back(Tallied{outcome});
        events.emplace_back(LevelScored{level_score.level_number, level_score.percent, level_score.points});
    }
    world.player.boons.clear();
    if (world.mode.exits_recharge) recharge(world, events);
}

void arrive(World& world, Cell cell, int heading, Events& events) {
    stand_on(world, cell);
    world.player.heading = heading;
    clear_arrival(world);
    pick_up(world, events);
    save_checkpoint(world);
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
    const Direction away = levels::most_open_direction(world.level(), ladder);
    const Direction facing = world.mode.arrivals_face_view ? levels::longest_view(world.level(), ladder + away) : away;
    arrive(world, ladder + away, heading_of(facing), events);
}

// Going back up, the player comes out where they went down.
Cell stair_arrival_cell(const Floor& floor) {
    return floor.route.empty() ? levels::find_tile(floor.level, levels::Tile::Hatch).value_or(floor.level.start)
                               : floor.route.back();
}

bool has_next_chamber(const World& world) { return world.mode.endless && !world.on_last_level(); }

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

void save_checkpoint(World& world) {
    if (std::ranges::any_of(world.mode.creatures, &CreatureKind::catches))
        world.checkpoint = Checkpoint{world.floor(), world.player};
}

void restart_level(World& world, const Creature& catcher, Events& events) {
    if (!world.checkpoint) return;
    events.emplace_back(Restarted{catcher});
    Checkpoint restored = *world.checkpoint;
    restored.floor.remembered = std::move(world.floor().remembered);
    restored.player.sanity = world.player.sanity;
    world.floor() = std::move(restored.floor);
    world.player = std::move(restored.player);
    world.restarts += 1;
}

levels::Tile exit_tile_of(const Mode& mode) { return mode.descends ? levels::Tile::Hatch : levels::Tile::Ladder; }

bool is_stair(const Mode& mode, levels::Tile tile) {
    return mode.descends && (tile == levels::Tile::Hatch || tile == levels::Tile::Ladder);
}

bool levels_adjoin(const Mode& mode) { return mode.endless; }

void use_exit_if_reached(World& world, Cell from, Events& events) {
    if (world.mode.descends) return;
    const levels::Level& level = world.level();
    const levels::Tile tile = level.tiles[world.player.cell];
    if (has_next_chamber(world)) {
        if (level.rooms.size() > 1 && level.rooms.back().contains(world.player.cell))
            enter_next_chamber(world, from, events);
    } else if (const int lacking = tile == levels::Tile::Lift ? generators_lacking(world) : 0; lacking > 0) {
        events.emplace_back(LiftStalled{lacking});
    } else if (tile == levels::Tile::Ladder || tile == levels::Tile::OpenDoor || tile == levels::Tile::Lift) {
        climb_up(world, events);
    } else if (tile == levels::Tile::Hatch) {
        climb_down(world, events);
    }
}

Cost take_stair(World& world, Climb climb, Events& events) {
    const int number = world.level_number + (climb.down ? 1 : -1);
    const bool is_on_stair =
        world.level().tiles[world.player.cell] == (climb.down ? levels::Tile::Hatch : levels::Tile::Ladder);
    if (!world.mode.descends || !is_on_stair || number < 1 || number > std::ssize(world.floors) || world.mode.endless)
        return refuse_command(RefusalReason::NoStair, events);
    events.emplace_back(Climbed{world.level_number, number, world.player.cell});
    world.level_number = number;
    const levels::Level& level = world.level();
    const Cell cell = climb.down ? level.start : stair_arrival_cell(world.floor());
    if (Creature* occupant = creature_blocking(world, cell)) {
        world.player.cell = cell;
        teleport_away(world, *occupant, 0);
    }
    arrive(world, cell, climb.down ? level.heading : heading_of(levels::longest_view(level, cell)), events);
    return Cost::Turn;
}

void dig_next_chamber(World& world, Events& events) {
    Floor& floor = world.floor();
    levels::Level& level = floor.level;
    if (!has_next_chamber(world) || level.rooms.size() != 1) return;
    const levels::Level next = generate_level(world.mode, world.seed, world.level_number + 1);
    const Area slot = next.rooms.front();
    slot.shrunk(-1).for_each_cell([&](Cell cell) {
        if (!levels::is_door(level.tiles[cell])) level.tiles[cell] = next.tiles[cell];
    });
    level.items.insert(level.items.end(), next.items.begin(), next.items.end());
    level.rooms.push_back(slot);
    floor.traps = levels::find_tiles(level, levels::Tile::Spikes);
    events.emplace_back(CaveChanged{slot.shrunk(-1)});
}

}  // namespace shadowlight::rules
