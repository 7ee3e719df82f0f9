#include "levels/generate.hpp"

#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {
namespace {

std::vector<Level> sample_levels(const std::string& difficulty, int count, std::optional<int> number = {}) {
    std::vector<Level> levels;
    levels.reserve(count);
    for (int seed = 0; seed < count; ++seed)
        levels.push_back(generate_level(escape_mode(difficulty), seed, number.value_or(seed % 3 + 1)));
    return levels;
}

std::vector<Cell> cells_of(const Level& level, Tile tile) {
    return level.tiles.area().cells_where([&](Cell cell) { return level.tiles[cell] == tile; });
}

int count_items(const Level& level, ItemKind kind) {
    return static_cast<int>(std::ranges::count(level.items, kind, &Item::kind));
}

Cell ladder_of(const Level& level) { return cells_of(level, Tile::Ladder).at(0); }

int steps_to_ladder(const Level& level) { return walk_distances(level, level.start).at(ladder_of(level)).value_or(-1); }

// Stepping on an exit leaves the level, so no way leads over one.
DistanceMap straight_steps(const Level& level, bool through_gates) {
    return {level.tiles.area(), level.start, kStraightMetric, [&](Cell cell) {
                return level.tiles[cell] == Tile::Floor || (through_gates && level.tiles[cell] == Tile::Gate);
            }};
}

void check_can_be_finished(const Level& level) {
    const DistanceMap without_keys = straight_steps(level, false);
    const DistanceMap with_keys = straight_steps(level, true);
    REQUIRE(cells_of(level, Tile::Ladder).size() == 1);
    for (const Tile exit : {Tile::Ladder, Tile::Hatch})
        for (const Cell cell : cells_of(level, exit))
            for (const Direction direction : kDirections) REQUIRE(without_keys.at(cell + direction));
    for (const Item& item : level.items) REQUIRE((item.kind == ItemKind::Key ? without_keys : with_keys).at(item.cell));
    for (const Spawn& spawn : level.spawns) REQUIRE(without_keys.at(spawn.cell));
    REQUIRE(count_items(level, ItemKind::Key) >= std::ssize(cells_of(level, Tile::Gate)));
}

bool is_in_corridor(const Level& level, Cell cell) {
    const auto walled = [&](Cell side) {
        return is_rock(level.tile_at(cell + side)) && is_rock(level.tile_at(cell - side));
    };
    return walled({1, 0}) || walled({0, 1});
}

}  // namespace

TEST_CASE("every level can be finished by straight steps, with a key outside for each gate") {
    const std::string difficulty = GENERATE("classic", "gentle", "normal", "nightmare");
    for (const Level& level : sample_levels(difficulty, 45)) {
        CAPTURE(difficulty, rows_of(level));
        check_can_be_finished(level);
    }
}

TEST_CASE("one to three vaults are sealed against diagonal steps, and each holds a relic") {
    for (const Level& level : sample_levels(GENERATE("classic", "normal"), 45)) {
        const DistanceMap steps = walk_distances(level, level.start);
        const auto gates = std::ssize(cells_of(level, Tile::Gate));
        const auto is_shut_in = [&](Cell cell) { return !steps.at(cell); };
        const auto is_shut_in_relic = [&](const Item& item) {
            return item.kind == ItemKind::Relic && is_shut_in(item.cell);
        };
        REQUIRE((gates >= 1 && gates <= 3));
        REQUIRE(std::ranges::count_if(cells_of(level, Tile::Floor), is_shut_in) == 9 * gates);
        REQUIRE(std::ranges::count_if(level.items, is_shut_in_relic) == gates);
    }
}

TEST_CASE("nothing placed covers anything else") {
    for (const Level& level : sample_levels(GENERATE("classic", "normal"), 30)) {
        const Level reread = level_from_rows(rows_of(level));
        REQUIRE(reread.tiles == level.tiles);
        REQUIRE(reread.start == level.start);
        REQUIRE(reread.items == level.items);
        REQUIRE(reread.spawns == level.spawns);
    }
}

TEST_CASE("levels above the first begin beside a hatch") {
    const Mode& mode = escape_mode(GENERATE("classic", "normal"));
    CHECK_FALSE(find_tile(generate_level(mode, 5, 1), Tile::Hatch));
    for (const int number : {2, 3}) {
        const Level level = generate_level(mode, 5, number);
        CHECK(steps_between(cells_of(level, Tile::Hatch).at(0), level.start) == 1);
    }
}

TEST_CASE("a classic level has the original's frame and contents") {
    for (const Level& level : sample_levels("classic", 30)) {
        REQUIRE(level.tiles.width() == 100);
        REQUIRE(level.tiles.height() == 100);
        REQUIRE(cells_of(level, Tile::Bedrock).size() == 396);
        REQUIRE(level.heading == 0);
        REQUIRE(std::abs(ladder_of(level).x - 50) >= 11);
        REQUIRE(std::abs(ladder_of(level).y - 50) >= 11);
        REQUIRE(count_items(level, ItemKind::Battery) + count_items(level, ItemKind::Key) == 10);
        REQUIRE(level.spawns.size() == 10);
        for (char relic = 'C'; relic <= 'L'; ++relic)
            REQUIRE(std::ranges::count(level.items, relic, [](const Item& item) { return sign_of(item); }) == 1);
    }
}

TEST_CASE("classic levels have the original's statistics") {
    constexpr int kSample = 100;
    double open = 0;
    double in_corridors = 0;
    double steps = 0;
    double keys = 0;
    for (const Level& level : sample_levels("classic", kSample, 1)) {
        for (const Cell cell : cells_of(level, Tile::Floor)) {
            open += 1;
            in_corridors += is_in_corridor(level, cell) ? 1 : 0;
        }
        steps += steps_to_ladder(level);
        keys += count_items(level, ItemKind::Key);
    }
    CHECK(open / kSample == Approx(1117).margin(30));
    // Ours is 34% counting only tiles between opposite walls, and 39% counting any with two walls.
    CHECK(in_corridors / open == Approx(0.37).margin(0.04));
    CHECK(steps / kSample == Approx(34).margin(4));
    CHECK(keys / kSample == Approx(5).margin(0.5));
}

TEST_CASE("a normal level has chambers, a far ladder and a quiet start") {
    for (const Level& level : sample_levels("normal", 60)) {
        REQUIRE(Range{50, 90}.contains(steps_to_ladder(level)));
        REQUIRE(level.rooms.size() >= 10);
        for (const Spawn& spawn : level.spawns) REQUIRE(steps_between(spawn.cell, level.start) > 12);
    }
}

TEST_CASE("loops shorten the ways through a level") {
    LevelPlan plan = escape_mode().levels[0];
    const auto total_distance = [&plan] {
        int total = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Level level = generate(plan, Random(seed));
            const auto centre = [&](std::size_t room) {
                return level.rooms[room].shrunk(level.rooms[room].width() / 2).first;
            };
            for (std::size_t from = 0; from < 8; ++from) {
                const DistanceMap steps = walk_distances(level, centre(from));
                for (std::size_t to = 0; to < from; ++to) total += steps.at(centre(to)).value_or(0);
            }
        }
        return total;
    };
    const int with_loops = total_distance();
    plan.caverns.loops = 0;
    CHECK(with_loops < total_distance() * 0.9);
}

TEST_CASE("normal spreads the ten relics over its levels in the story's order, the first of each close by") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        std::string met;
        for (int number = 1; number <= 3; ++number) {
            Level level = generate_level(escape_mode(), seed, number);
            const DistanceMap steps = walk_distances(level, level.start);
            std::erase_if(level.items, [](const Item& item) { return item.kind != ItemKind::Relic; });
            std::ranges::sort(level.items, {}, [&](const Item& item) {
                return std::pair(steps.at(item.cell).value_or(kUnlimitedReach), item.relic);
            });
            CHECK(steps.at(level.items.at(0).cell).value_or(kUnlimitedReach) < 10);
            for (const Item& item : level.items) met += sign_of(item);
        }
        CHECK(met == "CDEFGHIJKL");
    }
}

TEST_CASE("each level has its own scenery") {
    const World world = generated_world(1, GENERATE("classic", "normal"));
    CHECK(world.floors.at(0).level.scenery == Scenery::WetRock);
    CHECK(world.floors.at(1).level.scenery == Scenery::Dripstone);
    CHECK(world.floors.at(2).level.scenery == Scenery::OldMine);
}

TEST_CASE("a plan that cannot be dug is refused") {
    LevelPlan plan = escape_mode().levels[0];
    plan.side = 20;
    CHECK_THROWS_AS(generate(plan, Random(1)), std::runtime_error);
}

}  // namespace shadowlight
