#include "rules/arena.hpp"
#include "rules/creatures/path_cache.hpp"
#include "support/catch.hpp"

namespace shadowlight::rules {
namespace {

Traits traits_of(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0}; }

enum class Deed : std::uint8_t { Stays, Advances, GoesRound, Digs, Strays, Jumps };

// What the creature does in one turn. West is straight at the player, and south-east is the way round.
Deed deed_in_a_turn(World& world) {
    const Cell from = beast(world).cell;
    const Events events = step(world, Wait{});
    if (count_of(events, CreatureMoved::Jumped) > 0) return Deed::Jumps;
    for (const Event& event : events)
        if (const auto* chipped = event_if<TerrainChanged>(event, TerrainChanged::Chipped))
            return chipped->area.first == from + Direction::West ? Deed::Digs : Deed::Strays;
    const Cell to = beast(world).cell;
    if (to == from) return Deed::Stays;
    if (to == from + Direction::West) return Deed::Advances;
    return to == from + Direction::SouthEast ? Deed::GoesRound : Deed::Strays;
}

// An erratic creature does `expected` half the time, and also when its random step happens to be the same.
template <typename MakeWorld>
void check_deeds(MakeWorld make_world, Traits traits, Deed expected, int neighbours) {
    const int trials = traits.erratic ? 1000 : 3;
    std::map<Deed, double> share;
    for (int seed = 0; seed < trials; ++seed) {
        World world = make_world(seed);
        share[deed_in_a_turn(world)] += 1.0 / trials;
    }
    const double by_luck = expected == Deed::Stays ? 0 : 0.45 / neighbours;
    CHECK(share[expected] == Approx(traits.erratic ? 0.5 + by_luck : 1).margin(0.05));
    CHECK(share[Deed::Jumps] == Approx(traits.erratic ? 0.05 : 0).margin(0.025));
}

// The creature is in a pocket that opens away from the player, with one tile of rock between them.
levels::Rows pocket_rows() {
    return {"BBBBBBBBBBBBB",  //
            "B.@...#S.BBBB",  //
            "B.BBBBBB.BBBB",  //
            "B...........B",  //
            "BBBBBBBBBBBBB"};
}

int pocket_neighbours(Traits traits) { return traits.tunnelling ? 3 : 2; }

}  // namespace

TEST_CASE("each of the 16 combinations of traits behaves as its traits say") {
    const int bits = GENERATE(range(0, 16));
    CAPTURE(bits);
    const Traits traits = traits_of(bits);
    const Deed past_the_wall = traits.tunnelling ? Deed::Digs : traits.smart ? Deed::GoesRound : Deed::Stays;

    SECTION("in plain sight it comes straight on") {
        const levels::Rows rows{"..............", "@.......S.....", ".............."};
        check_deeds([&](int seed) { return arena(rows, plain_kind(traits), seed); }, traits, Deed::Advances, 8);
    }
    SECTION("behind a wall, only a telepath knows of the player") {
        check_deeds([&](int seed) { return arena(pocket_rows(), plain_kind(traits), seed); }, traits,
                    traits.telepathic ? past_the_wall : Deed::Stays, pocket_neighbours(traits));
    }
    SECTION("once it has lost sight of the player, only a smart one or a telepath goes on") {
        const auto after_a_glimpse = [&](int seed) {
            World world = arena(pocket_rows(), plain_kind(traits), seed);
            beast(world).temper = Temper::Hunting;
            beast(world).quarry = world.player.cell;
            return world;
        };
        check_deeds(after_a_glimpse, traits, traits.smart || traits.telepathic ? past_the_wall : Deed::Stays,
                    pocket_neighbours(traits));
    }
    SECTION("it never stands in rock, digs only if it tunnels, and jumps to no nearer than six tiles") {
        World world = arena({"@.#....#....", "..#.##.#.##.", "....#S...#.."}, plain_kind(traits));
        const Grid<levels::Tile> before = world.level().tiles;
        for (int turn = 0; turn < 200; ++turn) {
            const bool jumped = count_of(step(world, Wait{}), CreatureMoved::Jumped) > 0;
            REQUIRE(levels::is_open(world.level().tile_at(beast(world).cell)));
            REQUIRE(steps_between(beast(world).cell, world.player.cell) > (jumped ? 5 : 0));
        }
        if (!traits.tunnelling) CHECK(world.level().tiles == before);
    }
}

TEST_CASE("whatever its traits, one that passes rock leaves it whole") {
    CreatureKind kind = plain_kind(traits_of(2 | GENERATE(0, 1, 4, 5)));
    kind.passes_rock = true;
    World world = arena({"@.##S"}, kind);
    wait_for(world, 3);
    CHECK(ascii_row(world, 0) == "@S##.");
}

TEST_CASE("a smart creature goes to where it last saw the player, and there gives up") {
    World world = arena({"@.....S", ".######", "......."}, plain_kind({.smart = true}));
    step(world, Wait{});
    step(world, stride(Direction::South));
    world.player.cell = {6, 2};
    wait_for(world, 10);
    CHECK(beast(world).cell == Cell{0, 0});
    CHECK(beast(world).temper == Temper::Idle);
}

TEST_CASE("a tunneller takes 85 off the rock with each blow, and enters at 0") {
    World world = arena({"@.#S"}, plain_kind({.telepathic = true, .tunnelling = true}));
    world.floor().level.hardness[{2, 0}] = 171;
    for (const int left : {86, 1}) {
        CHECK(count_of(step(world, Wait{}), TerrainChanged::Chipped) == 1);
        CHECK(world.level().hardness_at({2, 0}) == left);
    }
    CHECK(count_of(step(world, Wait{}), TerrainChanged::Dug) == 1);
    CHECK(beast(world).cell == Cell{2, 0});
    CHECK(world.level().tile_at({2, 0}) == levels::Tile::Floor);
}

TEST_CASE("bedrock, a gate and rock of hardness 255 never yield") {
    const std::string row = GENERATE("@.BS", "@.+S", "@.#S");
    World world = arena({row}, plain_kind(traits_of(GENERATE(6, 7, 14))));
    world.floor().level.hardness[{2, 0}] = levels::kUnbreakable;
    wait_for(world, 20);
    CHECK(ascii_row(world, 0) == row);
}

TEST_CASE("a smart tunneller goes by the soft rock, and a plain one straight through the hard") {
    const bool smart = GENERATE(true, false);
    World world = arena({"@###S", "#####"}, plain_kind({.smart = smart, .telepathic = true, .tunnelling = true}));
    for (const int x : {1, 2, 3}) {
        world.floor().level.hardness[{x, 0}] = 250;
        world.floor().level.hardness[{x, 1}] = 10;
    }
    wait_for(world, 3);
    CHECK(beast(world).cell == (smart ? Cell{1, 1} : Cell{3, 0}));
}

TEST_CASE("a walker takes a new tunnel in the turn that it is dug") {
    const Traits walker{.smart = true, .telepathic = true};
    World world = arena({"@.#SS", ".BBB.", ".BBBS", ".BBB.", "....."}, plain_kind(walker));
    world.mode.creatures.push_back(plain_kind({.telepathic = true, .tunnelling = true}));
    world.floor().level.hardness[{2, 0}] = 1;
    std::vector<Creature>& creatures = world.floor().creatures;
    std::swap(creatures[0].cell, creatures[2].cell);  // one walker acts before the tunneller, and one after
    std::swap(creatures[1].cell, creatures[2].cell);
    creatures[1].kind = 1;
    step(world, Wait{});
    CHECK(creatures[0].cell == Cell{4, 3});
    CHECK(creatures[1].cell == Cell{2, 0});
    CHECK(creatures[2].cell == Cell{3, 0});
}

TEST_CASE("a distance map spreads only as far as the creatures that ask for it") {
    const levels::Level level = levels::level_from_rows({"@" + std::string(200, '.')});
    const Travel travel = GENERATE(Travel::Walk, Travel::Tunnel);
    PathCache wayfinder(level, 60);
    CHECK(wayfinder.distances(level.start, {6, 0}, travel).at({6, 0}) == 6);
    CHECK_FALSE(wayfinder.distances(level.start, {3, 0}, travel).at({12, 0}));
    CHECK(wayfinder.distances(level.start, {60, 0}, travel).at({60, 0}) == 60);
    CHECK_FALSE(wayfinder.distances(level.start, {61, 0}, travel).at({61, 0}));
}

TEST_CASE("a creature acts every 1000/speed ticks") {
    const auto [speed, steps] = GENERATE(table<int, int>({{5, 6}, {10, 12}, {20, 24}, {25, 30}}));
    CreatureKind kind = plain_kind({.telepathic = true});
    kind.ticks_per_act = kTicksAtSpeedOne / speed;
    World world = arena({"@" + std::string(39, '.') + "S"}, kind);
    wait_for(world, 12);
    CHECK(beast(world).cell.x == 40 - steps);
}

TEST_CASE("creatures act earliest first, and on a tie the oldest first") {
    World world = arena({"S.........@.........S"}, plain_kind({.telepathic = true}));
    world.mode.creatures.push_back(world.mode.creatures[0]);
    world.mode.creatures[0].ticks_per_act = 60;
    world.mode.creatures[1].ticks_per_act = 40;
    world.floor().creatures[1].kind = 1;
    std::vector<int> order;
    for (const Event& event : wait_for(world, 2))
        if (const auto* moved = event_if<CreatureMoved>(event, CreatureMoved::Stepped))
            order.push_back(moved->creature.kind);
    CHECK(order == std::vector{0, 1, 1, 0, 1, 0, 1, 1, 0});
}

TEST_CASE("however fast a creature is, the player has a turn between its warning and its strike") {
    CreatureKind kind = plain_kind();
    kind.ticks_per_act = 10;
    World world = arena({"@......S"}, kind);
    const Events first = step(world, Wait{});
    CHECK(count_of(first, CreatureAttacked::Warned) == 1);
    CHECK(count_of<PlayerHurt>(first) == 0);
    CHECK(count_of<PlayerHurt>(step(world, Wait{})) == 1);
}

}  // namespace shadowlight::rules
