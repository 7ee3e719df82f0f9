// rules_speed [MOVINGAI_FOLDER] prints the rules' rows of the table in docs/performance.md.
#include <malloc.h>

#include <cmath>
#include <exception>
#include <filesystem>
#include <stdexcept>

#include "bench/beside_libtcod.hpp"
#include "bench/ratio.hpp"
#include "files/map_file.hpp"
#include "grid/arc.hpp"
#include "levels/exits.hpp"
#include "levels/generators/generate.hpp"
#include "levels/paths.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/player/perception.hpp"
#include "support/worlds.hpp"

namespace shadowlight {
namespace {

constexpr int kSmallSide = 100;
constexpr int kCopiesAcross = 10;
constexpr int kHunts = 6;
constexpr int kTurnsPerHunt = 60;
constexpr int kStepsFromLadder = 40;
constexpr Range kHunterDistance{5, 12};

constexpr int kGrowth = 10;
constexpr int kLevelsPerRound = 10;

constexpr int kWarmUpTurns = 1'000;
constexpr int kLongGameTurns = 20'000;
constexpr rules::StartOverrides kTireless{.sanity = 10'000'000, .batteries = 10'000, .light = rules::Light::Low};

#ifdef SHADOWLIGHT_HAS_LIBTCOD
std::vector<levels::Level> maps_in(const std::filesystem::path& folder) {
    std::vector<levels::Level> levels;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder))
        if (path.extension() == ".map") levels.push_back(files::read_map(path).level);
    if (levels.empty()) throw std::runtime_error("there is no .map file in " + folder.string());
    return levels;
}

void report_sight_and_distances(const std::optional<std::filesystem::path>& moving_ai) {
    const int reach = escape_mode().beam.reach;
    if (moving_ai) compare_with_libtcod("the Moving AI maps", maps_in(*moving_ai), reach);
    compare_with_libtcod("our levels",
                         {generate_level(escape_mode(), 1, 1), generate_level(escape_mode(), 1, 3),
                          generate_level(escape_mode("classic"), 1, 1)},
                         reach);
}
#else
void report_sight_and_distances(const std::optional<std::filesystem::path>& /*moving_ai*/) {
    print_row("Sight and distances beside libtcod", "2x or more", "not measured: libtcod-dev is not installed");
}
#endif

// The last level, with the player a short walk from its ladder and all of its creatures close by.
levels::Level hunting_ground(std::uint64_t seed) {
    levels::LevelPlan plan = escape_mode().levels.back();
    plan.side = kSmallSide;
    Random random(seed);
    levels::Level level = levels::generate(plan, random.next(), 1);
    const DistanceMap to_ladder =
        levels::walk_distances(level, levels::find_tile(level, levels::Tile::Ladder).value_or(Cell{}));
    while (to_ladder.at(level.start) > kStepsFromLadder)
        level.start = to_ladder.toward_source(level.start).value_or(Cell{});

    std::vector<Cell> lairs = levels::find_tiles(level, levels::Tile::Floor);
    std::erase_if(lairs, [&](Cell cell) { return !kHunterDistance.contains(steps_between(cell, level.start)); });
    random.shuffle(lairs);
    for (std::size_t index = 0; index < level.spawns.size(); ++index) level.spawns[index].cell = lairs.at(index);
    return level;
}

// The same ground, in the middle of empty copies of itself. Their rims are plain rock, so no search stops short.
levels::Level amid_copies(levels::Level level) {
    const levels::Level one = level;
    const int side = kCopiesAcross * kSmallSide;
    level.tiles = Grid<levels::Tile>(side, side, levels::Tile::Bedrock);
    level.hardness = Grid<std::uint8_t>(side, side, levels::kDefaultHardness);
    level.tiles.area().shrunk(1).for_each_cell([&](Cell cell) {
        const Cell original{cell.x % kSmallSide, cell.y % kSmallSide};
        const bool is_rim = one.tiles[original] == levels::Tile::Bedrock;
        level.tiles[cell] = is_rim ? levels::Tile::Rock : one.tiles[original];
        if (!is_rim) level.hardness[cell] = one.hardness[original];
    });
    const Cell shift{side / 2, side / 2};
    level.start = level.start + shift;
    for (levels::Spawn& spawn : level.spawns) spawn.cell = spawn.cell + shift;
    for (levels::Spawn& item : level.items) item.cell = item.cell + shift;
    return level;
}

// All are awake, and none dives: on the large level it would come up too far away to cost anything.
rules::World hunt_on(levels::Level level) {
    rules::Mode mode = escape_mode();
    for (rules::CreatureKind& kind : mode.creatures) kind.sleeps = kind.dives = false;
    return rules::start_world(mode, 1, std::move(level), kTireless);
}

// What the timed turns held, so that the row can show that they were busy ones.
struct Activity {
    int blows = 0;
    int draughts = 0;
    int moves = 0;

    friend bool operator==(Activity, Activity) = default;
};

// All that the rules do for one turn in the window. A step that is barred costs no turn, so the player then waits.
void play_turn(rules::World& world, Direction way, Activity& activity) {
    const Cell to = world.player.cell + way;
    const bool is_clear =
        world.level().tile_at(to) == levels::Tile::Floor && rules::creature_blocking(world, to) == nullptr;
    const rules::Events events = is_clear ? rules::step(world, stride(way)) : rules::step(world, rules::Wait{});
    activity.blows += count_of(events, rules::TerrainChanged::Chipped) + count_of(events, rules::TerrainChanged::Dug);
    activity.moves += count_of(events, rules::CreatureMoved::Stepped);
    activity.draughts += rules::perceive(world).draught ? 1 : 0;
}

double seconds_to_flee(const std::vector<rules::World>& hunts, Activity& activity) {
    activity = {};
    double seconds = 0;
    for (rules::World world : hunts) {
        const DistanceMap steps = levels::walk_distances(world.level(), world.player.cell, kStepsFromLadder);
        const Cell ladder = std::ranges::min(world.floor().ladders, {},
                                             [&](Cell cell) { return steps.at(cell).value_or(kUnlimitedReach); });
        const DistanceMap to_ladder = levels::walk_distances(world.level(), ladder, kStepsFromLadder);
        seconds += seconds_of([&] {
            for (int turn = 0; turn < kTurnsPerHunt; ++turn) {
                const Cell here = world.player.cell;
                play_turn(world, direction_of(to_ladder.toward_source(here).value_or(ladder) - here), activity);
            }
        });
    }
    return seconds;
}

void report_turn() {
    std::vector<rules::World> small;
    std::vector<rules::World> large;
    for (int seed = 1; seed <= kHunts; ++seed) {
        small.push_back(hunt_on(hunting_ground(seed)));
        large.push_back(hunt_on(amid_copies(hunting_ground(seed))));
    }
    Activity on_small;
    Activity on_large;
    const double ratio = median_ratio([&] { return seconds_to_flee(large, on_large); },
                                      [&] { return seconds_to_flee(small, on_small); });
    if (on_large != on_small) throw std::runtime_error("the hunt went differently on the large level");
    if (on_large.blows == 0 || on_large.draughts == 0)
        throw std::runtime_error("the hunt had no digging or no draught");
    print_row("A turn on a 1000x1000 level, beside 100x100", "at most 2x", fmt::format("{:.2f}x", ratio));
}

template <typename List>
List repeated(const List& list) {
    List copies;
    for (int copy = 0; copy < kGrowth; ++copy) copies.insert(copies.end(), list.begin(), list.end());
    return copies;
}

// With kGrowth times the tiles, and as many times all that is dug or placed in them.
levels::LevelPlan grown(levels::LevelPlan plan) {
    levels::FurnishingPlan& things = plan.furnishing;
    for (int* length : {&plan.side, &plan.caverns.ladder_steps.least, &plan.caverns.ladder_steps.most})
        *length = static_cast<int>(std::lround(*length * std::sqrt(kGrowth)));
    for (int* count : {&plan.tunnels.count, &plan.caverns.chambers, &plan.caverns.loops, &plan.caverns.dead_ends,
                       &things.vaults.least, &things.vaults.most, &things.batteries, &things.supplies})
        *count *= kGrowth;
    things.relics = repeated(things.relics);
    things.creatures = repeated(things.creatures);
    things.sleepers = repeated(things.sleepers);
    return plan;
}

void report_generation(std::string_view name, const levels::LevelPlan& plan) {
    Random seeds(1);
    const auto seconds_each = [&](const levels::LevelPlan& sized, int count) {
        const auto generate_all = [&] {
            for (int made = 0; made < count; ++made) levels::generate(sized, seeds.next(), 1);
        };
        return seconds_of(generate_all) / count;
    };
    const levels::LevelPlan large = grown(plan);
    const double ratio = median_ratio([&] { return seconds_each(large, kLevelsPerRound); },
                                      [&] { return seconds_each(plan, kGrowth * kLevelsPerRound); });
    print_row(fmt::format("Generating {} with 10x the tiles", name), "at most 12x", fmt::format("{:.1f}x", ratio));
}

double heap_kilobytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
}

// The player roams the last level, beam high, among its creatures. The route is counted apart: it is the record of
// the game that the hash covers and the last map draws, so it has to grow.
void report_memory() {
    const rules::Mode& mode = escape_mode();
    const double before = heap_kilobytes();
    rules::World world = rules::start_world(mode, 1, mode.level_count, kTireless);
    world.player.light = rules::Light::High;
    Random random(1);
    Activity activity;
    const auto route_kilobytes = [&] {
        return static_cast<double>(world.floor().route.capacity() * sizeof(Cell)) / 1024;
    };
    const auto kilobytes_after = [&](int turns) {
        while (world.turn < turns) play_turn(world, random.pick(kDirections), activity);
        return heap_kilobytes() - before - route_kilobytes();
    };
    const double early = kilobytes_after(kWarmUpTurns);
    const double late = kilobytes_after(kLongGameTurns);
    print_row("Memory of the rules after 20,000 turns, beside 1,000", "flat",
              fmt::format("{:.2f}x ({:.0f} kB), apart from {:.0f} kB for the player's route of {} steps", late / early,
                          late, route_kilobytes(), world.floor().route.size()));
}

}  // namespace

}  // namespace shadowlight

int main(int count, char** arguments) {
    using namespace shadowlight;
    try {
        if (count > 2) throw std::runtime_error("usage: rules_speed [MOVINGAI_FOLDER]");
        report_sight_and_distances(count == 2 ? std::optional<std::filesystem::path>(arguments[1]) : std::nullopt);
        report_turn();
        report_generation("caverns", escape_mode().levels.back());
        report_generation("tunnels", escape_mode("classic").levels.back());
        report_memory();
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputs("\n", stderr);
        return 1;
    }
}
