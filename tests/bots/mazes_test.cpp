#include "bots/maze_solver.hpp"
#include "grid/arc.hpp"
#include "levels/exits.hpp"
#include "levels/orientation.hpp"
#include "levels/paths.hpp"
#include "rules/light/sight.hpp"
#include "rules/player/perception.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"

namespace shadowlight::bots {
namespace {

// Calls `check(World)` on a game of each maze alone, in each of its orientations.
template <typename Check>
void for_each_maze(const std::string& difficulty, Check check) {
    rules::Mode mode = night_mode(difficulty);
    for (const levels::LevelPlan& plan : std::exchange(mode.levels, {})) {
        for (int orientation = 0; orientation < levels::kOrientations; ++orientation) {
            INFO(plan.drawn.level.title << " on " << difficulty << ", orientation " << orientation);
            check(rules::start_world(mode, 1, levels::oriented(plan.drawn.level, orientation)));
        }
    }
}

// The shortest way, facing along it, until the game ends or begins again. Returns how many sleepers that disturbs.
int walk_straight_for_exit(rules::World& world, Metric metric = kWalkMetric) {
    const DistanceMap way = levels::distances_in(world.level(), world.floor().ladders.at(0), metric);
    int disturbed = 0;
    while (!world.over && world.restarts == 0) {
        const Cell here = world.player.cell;
        const rules::Events events = rules::step(world, stride(direction_of(way.toward_source(here).value() - here)));
        disturbed += count_of(events, rules::CreatureRoused::Stirred);
        if (count_of<rules::PlayerBlocked>(events) > 0) rules::step(world, rules::Wait{});
    }
    return disturbed;
}

bool hears(const rules::World& world, rules::CreatureId id) {
    const rules::Perception perception = rules::perceive(world);
    return std::ranges::count(perception.noises, id, &rules::Noise::id) > 0;
}

}  // namespace

TEST_CASE("Long Night has six mazes, with 0, 0, 4, 2, 6 and 12 sleepers, and seekers only in the last two") {
    const rules::Mode mode = night_mode();
    std::vector<int> sleepers;
    std::vector<bool> has_seekers;
    for (const rules::Floor& floor : rules::start_world(mode, 1).floors) {
        const auto is_seeker = [&](const rules::Creature& creature) {
            return mode.creatures[creature.kind].traits.smart;
        };
        sleepers.push_back(
            static_cast<int>(std::ranges::count(floor.creatures, rules::Temper::Asleep, &rules::Creature::temper)));
        has_seekers.push_back(std::ranges::any_of(floor.creatures, is_seeker));
        CHECK(std::ssize(floor.creatures) == sleepers.back());
    }
    CHECK(sleepers == std::vector{0, 0, 4, 2, 6, 12});
    CHECK(has_seekers == std::vector{false, false, false, false, true, true});
}

TEST_CASE("every maze can be won without a touch, however it is turned and at each difficulty") {
    for (const char* difficulty : {"gentle", "normal", "nightmare"}) {
        for_each_maze(difficulty, [](rules::World world) {
            const Commands commands = solve_maze(world).value_or(Commands{});
            for (const rules::Command& command : commands) rules::step(world, command);
            CHECK(world.over == rules::Ending::Won);
            CHECK(world.restarts == 0);
            CHECK(world.player.sanity == world.mode.full_sanity);
        });
    }
}

TEST_CASE("the solver finds no way past a sleeper that there is no room to lead aside") {
    CHECK_FALSE(solve_maze(night_on({"@.........Z..^"})).has_value());
}

TEST_CASE("whoever walks straight for the exit is caught in every maze that has sleepers") {
    for (const char* difficulty : {"gentle", "normal", "nightmare"}) {
        for_each_maze(difficulty, [](rules::World world) {
            walk_straight_for_exit(world);
            CHECK(world.restarts == (world.level().spawns.empty() ? 0 : 1));
        });
    }
}

TEST_CASE("nor does high beam get them through") {
    for_each_maze("normal", [](rules::World world) {
        if (world.level().spawns.empty()) return;
        rules::step(world, rules::BrightenLight{});
        walk_straight_for_exit(world);
        CHECK(world.over != rules::Ending::Won);
    });
}

TEST_CASE("a lowered lamp gets them past the first sleepers, and is not enough for any later maze") {
    for_each_maze("normal", [](rules::World world) {
        if (world.level().spawns.empty()) return;
        rules::step(world, rules::Tilt{rules::kLoweredTilt});
        CHECK((walk_straight_for_exit(world, kStraightMetric) == 0) == (world.level().title == "The Alcoves"));
    });
}

TEST_CASE("every gate of a maze stands on the way to its ladder") {
    for (const levels::LevelPlan& plan : night_mode().levels) {
        const levels::Level& level = plan.drawn.level;
        const DistanceMap from_start = levels::walk_distances(level, level.start);
        const DistanceMap from_ladder =
            levels::walk_distances(level, levels::find_tile(level, levels::Tile::Ladder).value());
        const std::vector<Cell> gates = levels::find_tiles(level, levels::Tile::OpenGate);
        INFO(level.title);
        CHECK(gates.size() >= 2);
        for (const Cell gate : gates)
            CHECK(from_start.at(gate).value() + from_ladder.at(gate).value() == from_ladder.at(level.start));
    }
}

TEST_CASE("no maze has the power in it to break all its sleepers one by one") {
    const rules::Mode mode = night_mode();
    const int per_sleeper = mode.creatures.at(0).burns_to_destroy * mode.lights.back().power_cost;
    for (const levels::LevelPlan& plan : mode.levels) {
        const levels::Level& level = plan.drawn.level;
        const auto spares = std::ranges::count(level.items, levels::kBatterySign, &levels::Spawn::sign);
        if (!level.spawns.empty()) CHECK((1 + spares) * mode.full_power <= std::ssize(level.spawns) * per_sleeper);
    }
}

TEST_CASE("no sleeper can be lit on arrival, nor from a tile that was come to without hearing it") {
    const rules::Mode mode = night_mode();
    for (const levels::LevelPlan& plan : mode.levels) {
        rules::World world = rules::start_world(mode, 1, plan.drawn.level, {.power = 0});
        world.player.light = rules::Light::Off;
        const levels::Level& level = world.level();
        for (const rules::Creature& sleeper : world.floor().creatures) {
            INFO(level.title << ", the sleeper at " << sleeper.cell.x << "," << sleeper.cell.y);
            world.player.cell = sleeper.cell;
            const FieldOfView in_range = rules::view_from_player(world, mode.beam.reach);
            const auto can_light = [&](Cell cell) {
                return levels::is_open(level.tile_at(cell)) && in_range.contains(cell);
            };
            CHECK_FALSE(can_light(level.start));
            for (const Cell cell : world.floor().spawn_cells) {
                if (can_light(cell) ||
                    std::ranges::none_of(kDirections, [&](Direction way) { return can_light(cell + way); }))
                    continue;
                world.player.cell = cell;
                CHECK(hears(world, sleeper.id));
            }
        }
    }
}

TEST_CASE("a maze has no tile out of reach, and no crack between two corners") {
    for (const levels::LevelPlan& plan : night_mode().levels) {
        const levels::Level& level = plan.drawn.level;
        const DistanceMap way = levels::distances_in(level, level.start, kStraightMetric);
        const auto is_floor = [&](Cell cell) { return levels::is_open(level.tile_at(cell)); };
        const auto is_crack = [&](Cell cell, int across) {
            return is_floor(cell + Cell{across, 1}) && !is_floor(cell + Cell{across, 0}) &&
                   !is_floor(cell + Cell{0, 1});
        };
        INFO(level.title);
        CHECK(level.tiles.area()
                  .cells_where([&](Cell cell) {
                      return is_floor(cell) && (!way.at(cell) || is_crack(cell, 1) || is_crack(cell, -1));
                  })
                  .empty());
    }
}

}  // namespace shadowlight::bots
