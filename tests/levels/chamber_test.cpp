#include <set>

#include "levels/exits.hpp"
#include "levels/generators/chamber.hpp"
#include "levels/generators/chamber_slot.hpp"
#include "levels/generators/generate.hpp"
#include "levels/orientation.hpp"
#include "levels/paths.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::levels {
namespace {

bool touches(const DistanceMap& reached, Cell cell) {
    return std::ranges::any_of(kStraightDirections,
                               [&](Direction side) { return reached.at(cell + side).has_value(); });
}

bool lies_behind_spikes(const Level& level, Cell cell) {
    const auto is_plain = [&](Cell at) { return is_open(level.tiles[at]) && level.tiles[at] != Tile::Spikes; };
    return Area::around(cell, 1).cells_where(is_plain).size() == 1;
}

}  // namespace

TEST_CASE("no chamber is cut in two, and each has a key, a chest and a door that can be reached") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Level level = rules::generate_level(endless_mode(), seed, 1 + seed % 60);
        const DistanceMap reached = distances_in(level, level.start, kStraightMetric);
        REQUIRE(level.tiles.area()
                    .cells_where([&](Cell at) { return is_open(level.tiles[at]) && !reached.at(at); })
                    .empty());
        REQUIRE(std::ranges::count(level.items, kKeySign, &Spawn::sign) == 1);
        for (const Tile tile : {Tile::Chest, Tile::Door, Tile::SealedDoor}) {
            REQUIRE(find_tiles(level, tile).size() == 1);
            REQUIRE(touches(reached, find_tiles(level, tile).front()));
        }
        for (const Spawn& item : level.items) REQUIRE(level.tiles[item.cell] == Tile::Floor);
        for (const Spawn& spawn : level.spawns) REQUIRE(steps_between(spawn.cell, level.start) > kChamberClearance);
        REQUIRE(Range{2, 3}.contains(static_cast<int>(find_tiles(level, Tile::Spikes).size())));
        REQUIRE(find_tile(level, Tile::Obstacle));
        REQUIRE(find_tile(level, Tile::Decoration));
    }
}

TEST_CASE("each chamber's entrance is where the last one's exit was") {
    const ChamberPlan& plan = endless_mode().levels[0].chamber;
    const int seed = GENERATE(1, 2, 3);
    for (int number = 1; number < 100; ++number) {
        const ChamberSlot here = chamber_slot_of(plan, seed, number);
        const ChamberSlot next = chamber_slot_of(plan, seed, number + 1);
        REQUIRE(next.entrance.door == here.exit.door);
        REQUIRE(here.exit.door != here.entrance.door);
        REQUIRE(here.area.clipped_to(next.area).is_empty());
    }
}

TEST_CASE("a chamber has 2 + level/4 creatures, of the tiers that its level has reached") {
    constexpr std::array kFromLevel{1, 2, 5, 7, 10, 20, 30};
    for (const int number : {1, 2, 3, 4, 5, 6, 7, 9, 10, 19, 20, 29, 30}) {
        std::set<char> tiers;
        for (int seed = 0; seed < 20; ++seed) {
            const Level level = rules::generate_level(endless_mode(), seed, number);
            REQUIRE(std::ssize(level.spawns) == 2 + number / 4);
            for (const Spawn& spawn : level.spawns) tiers.insert(spawn.sign);
        }
        const auto reached = std::ranges::count_if(kFromLevel, [&](int from) { return from <= number; });
        CHECK(std::ssize(tiers) == reached);
        CHECK(*tiers.rbegin() == '0' + reached);
    }
}

TEST_CASE("a placement that finds no room is given up") {
    const Level level = rules::generate_level(endless_mode(), 1, 5000);
    CHECK(Range{20, 15 * 15}.contains(static_cast<int>(level.spawns.size())));
    std::set<std::pair<int, int>> cells;
    for (const Spawn& spawn : level.spawns) cells.emplace(spawn.cell.x, spawn.cell.y);
    CHECK(cells.size() == level.spawns.size());
}

TEST_CASE("each item is found from its level on, as often as its chance says") {
    constexpr int kSeeds = 1000;
    const std::map<std::string, std::pair<int, int>> wanted{
        {"tonic", {2, 35}},  {"boots", {2, 32}}, {"helmet", {2, 30}},     {"idol", {2, 15}}, {"arrows", {2, 30}},
        {"shield", {8, 25}}, {"sword", {8, 22}}, {"hourglass", {10, 18}}, {"bomb", {12, 20}}};
    std::map<char, int> found;
    for (int seed = 0; seed < kSeeds; ++seed)
        for (const Spawn& item : rules::generate_level(endless_mode(), seed, 12).items) found[item.sign] += 1;
    std::vector<rules::ItemKind> kinds = endless_mode().items;
    std::erase_if(kinds, [](const rules::ItemKind& kind) { return !is_mode_item_sign(kind.sign); });
    REQUIRE(kinds.size() == wanted.size());
    for (const rules::ItemKind& kind : kinds) {
        const int from_level = wanted.at(kind.name).first;
        CAPTURE(kind.name);
        CHECK(std::abs(100 * found[kind.sign] / kSeeds - wanted.at(kind.name).second) <= 4);
        const auto is_ever_on = [&](int number) {
            for (int seed = 0; seed < 40; ++seed)
                if (std::ranges::count(rules::generate_level(endless_mode(), seed, number).items, kind.sign,
                                       &Spawn::sign) > 0)
                    return true;
            return false;
        };
        CHECK(is_ever_on(from_level));
        CHECK_FALSE(is_ever_on(from_level - 1));
    }
}

TEST_CASE("items lie behind spikes, or within a creature's notice") {
    int items = 0;
    int risky = 0;
    for (int seed = 0; seed < 200; ++seed) {
        const Level level = rules::generate_level(endless_mode(), seed, 2 + seed % 20);
        for (const Spawn& item : level.items) {
            if (!is_mode_item_sign(item.sign)) continue;
            const auto guards = [&](const Spawn& spawn) { return steps_between(spawn.cell, item.cell) <= 2; };
            items += 1;
            risky +=
                static_cast<int>(lies_behind_spikes(level, item.cell) || std::ranges::any_of(level.spawns, guards));
        }
    }
    CHECK(items > 200);
    CHECK(100 * risky / items >= 95);
}

TEST_CASE("a chamber of any allowed size can be made") {
    LevelPlan plan = endless_mode().levels[0];
    plan.chamber.size = GENERATE(Range{9, 9}, Range{10, 10}, Range{9, 40}, Range{40, 40});
    for (int seed = 0; seed < 20; ++seed) {
        const Level level = generate(plan, seed, 1 + seed);
        REQUIRE(touches(distances_in(level, level.start, kStraightMetric), find_tile(level, Tile::Door).value()));
    }
}

TEST_CASE("a drawn level turns and mirrors eight ways, with its start still facing the same tile") {
    Level level = level_from_rows({"@^.S",  //
                                   "b###"});
    level.heading = 90;
    std::set<Rows> images;
    for (int orientation = 0; orientation < kOrientations; ++orientation) {
        const Level image = oriented(level, orientation);
        images.insert(rows_of(image));
        CHECK(image.tiles[image.start + kDirections.at(image.heading / 45)] == Tile::Ladder);
        CHECK(steps_between(image.spawns.at(0).cell, image.start) == 3);
    }
    CHECK(images.size() == kOrientations);
    CHECK(rows_of(oriented(level, 0)) == rows_of(level));
}

}  // namespace shadowlight::levels
