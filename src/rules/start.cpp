#include "rules/start.hpp"

#include "levels/exits.hpp"
#include "levels/generate.hpp"
#include "rules/population.hpp"
#include "rules/sight.hpp"

namespace shadowlight {
namespace {

// Each level has the random stream of its own number.
constexpr std::uint64_t kPlayStream = 0;

void add_floor(World& world, Level level) {
    Floor floor{.level = std::move(level)};
    floor.remembered = Grid<std::uint8_t>(floor.level.tiles.width(), floor.level.tiles.height());
    // Filled in now, so that the first blow at the rock costs no more than any other.
    if (floor.level.hardness.values().empty())
        floor.level.hardness = Grid<std::uint8_t>(floor.level.tiles.width(), floor.level.tiles.height(), kPlainRock);
    floor.ladders = find_tiles(floor.level, Tile::Ladder);
    floor.haunts = find_tiles(floor.level, Tile::Floor);
    for (const Spawn& spawn : floor.level.spawns) floor.creatures.push_back(make_creature(world, spawn));
    world.floors.push_back(std::move(floor));
}

World world_of(const Mode& mode, std::uint64_t seed, std::vector<Level> levels, int level_number,
               const Outset& outset) {
    World world{.mode = mode, .seed = seed, .random = Random::stream(seed, kPlayStream), .level_number = level_number};
    for (Level& level : levels) add_floor(world, std::move(level));
    world.player = {.cell = world.level().start,
                    .heading = wrap_heading(outset.heading.value_or(world.level().heading)),
                    .sanity = outset.sanity.value_or(mode.full_sanity),
                    .power = outset.power.value_or(mode.full_power),
                    .batteries = outset.batteries.value_or(0),
                    .keys = outset.keys.value_or(0),
                    .light = outset.light.value_or(Light::High)};
    world.floor().route.push_back(world.player.cell);
    Events before_the_first_turn;
    observe(world, before_the_first_turn);
    return world;
}

}  // namespace

Level generate_level(const Mode& mode, std::uint64_t seed, int level_number) {
    return generate(mode.levels.at(level_number - 1), Random::stream(seed, level_number));
}

World start_world(const Mode& mode, std::uint64_t seed, int level_number, const Outset& outset) {
    std::vector<Level> levels;
    for (int number = 1; number <= mode.level_count; ++number) levels.push_back(generate_level(mode, seed, number));
    return world_of(mode, seed, std::move(levels), level_number, outset);
}

World start_world(const Mode& mode, std::uint64_t seed, Level level, const Outset& outset) {
    std::vector<Level> levels;
    levels.push_back(std::move(level));
    return world_of(mode, seed, std::move(levels), 1, outset);
}

}  // namespace shadowlight
