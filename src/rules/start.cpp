#include "rules/start.hpp"

#include "levels/generate.hpp"
#include "rules/checkpoint.hpp"
#include "rules/gear.hpp"
#include "rules/population.hpp"
#include "rules/sight.hpp"
#include "rules/stocking.hpp"

namespace shadowlight {
namespace {

// Each level has the random stream of its own number.
constexpr std::uint64_t kPlayStream = 0;

World world_of(const Mode& mode, std::uint64_t seed, std::vector<Level> levels, int level_number,
               const Outset& outset) {
    World world{.mode = mode, .seed = seed, .random = Random::stream(seed, kPlayStream), .level_number = level_number};
    for (Level& level : levels) world.floors.push_back(make_floor(world, std::move(level)));
    const Light light = outset.light.value_or(mode.first_light);
    world.player = {.cell = world.level().start,
                    .heading = wrap_heading(outset.heading.value_or(world.level().heading)),
                    .sanity = outset.sanity.value_or(mode.full_sanity),
                    .power = outset.power.value_or(mode.full_power),
                    .batteries = outset.batteries.value_or(0),
                    .keys = outset.keys.value_or(0),
                    .light = light == Light::Off && !mode.beam.switches_off ? Light::Low : light,
                    .pack = empty_pack(mode)};
    stock_floors(world);
    world.floor().route.push_back(world.player.cell);
    keep_checkpoint(world);
    Events before_the_first_turn;
    observe(world, before_the_first_turn);
    return world;
}

std::vector<Level> generate_levels(const Mode& mode, std::uint64_t seed, Range numbers) {
    std::vector<Level> levels;
    for (int number = numbers.least; number <= numbers.most; ++number)
        levels.push_back(generate_level(mode, seed, number));
    return levels;
}

}  // namespace

Level generate_level(const Mode& mode, std::uint64_t seed, int level_number) {
    return generate(mode.plan_of(level_number), seed, level_number);
}

World start_world(const Mode& mode, std::uint64_t seed, int level_number, const Outset& outset) {
    const int first = mode.endless ? level_number : 1;
    return world_of(mode, seed, generate_levels(mode, seed, {first, first + mode.level_count - 1}), level_number,
                    outset);
}

World start_world_above(const Mode& mode, std::uint64_t seed, Level first, const Outset& outset) {
    std::vector<Level> levels = generate_levels(mode, seed, {2, mode.level_count});
    levels.insert(levels.begin(), std::move(first));
    return world_of(mode, seed, std::move(levels), 1, outset);
}

World start_world(const Mode& mode, std::uint64_t seed, Level level, const Outset& outset) {
    std::vector<Level> levels;
    levels.push_back(std::move(level));
    Mode of_one_level = mode;
    of_one_level.endless = false;
    return world_of(of_one_level, seed, std::move(levels), 1, outset);
}

}  // namespace shadowlight
