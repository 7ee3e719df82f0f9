// Sleepers, the stalker, the burrower and the chase.
#include "rules/arena.hpp"
#include "rules/player/perception.hpp"
#include "support/catch.hpp"

namespace shadowlight::rules {
namespace {

// As shipped, but to be drawn as S.
CreatureKind shipped_kind(const std::string& name) {
    CreatureKind kind = *std::ranges::find(escape_mode().creatures, name, &CreatureKind::name);
    kind.sign = 'S';
    return kind;
}

Events walk_east(World& world, int steps) {
    Events all;
    for (int taken = 0; taken < steps; ++taken)
        for (const Event& event : step(world, stride(Direction::East))) all.push_back(event);
    return all;
}

}  // namespace

TEST_CASE("a sleeper wakes two turns after the beam so much as sweeps it") {
    World world = arena({"S....@"}, shipped_kind("sleeper"));
    step(world, BrightenLight{});
    CHECK(count_of(wait_for(world, 5), CreatureRoused::Stirred) == 0);

    CHECK(count_of(step(world, Look{360}), CreatureRoused::Stirred) == 1);
    CHECK(count_of(step(world, Wait{}), CreatureRoused::Woke) == 0);
    CHECK(count_of(step(world, Look{360}), CreatureRoused::Stirred) == 0);
    step(world, DimLight{});
    CHECK(count_of(step(world, Wait{}), CreatureRoused::Woke) == 1);
    CHECK(ascii_row(world, 0) == "S....@");
}

TEST_CASE("in the dark a sleeper is heard and can be crept past, but not walked into") {
    World world = arena({"@......", "....S..", "......."}, shipped_kind("sleeper"));
    CHECK(perceive(world).noises.at(0).asleep);
    step(world, Crank{});
    walk_east(world, 4);
    CHECK_FALSE(beast(world).is_stirring());
    CHECK(count_of(step(world, stride(Direction::South)), CreatureRoused::Stirred) == 1);
}

TEST_CASE("a woken sleeper follows for good at two thirds of the player's speed, and its touch costs sanity") {
    World world = arena({"@" + std::string(40, '.') + "S"}, shipped_kind("sleeper"));
    beast(world).wakes_in = 1;
    wait_for(world, 31);
    CHECK(beast(world).cell.x == 41 - 20);
    const int sanity = world.player.sanity;
    const int strikes = count_of<PlayerHurt>(wait_for(world, 40));
    CHECK(strikes > 0);
    CHECK(world.player.sanity == sanity - strikes * world.mode.creatures[0].damage.most());
}

TEST_CASE("the high beam breaks a sleeper only once it is awake") {
    World world = arena({"@........S"}, shipped_kind("sleeper"));
    world.player.light = Light::High;
    CHECK(count_of(wait_for(world, 2), CreatureLit::Burned) == 0);
    const Events events = wait_for(world, 30);
    CHECK(count_of(events, CreatureDied::Destroyed) == 1);
    CHECK(count_of<PlayerHurt>(events) == 0);
    CHECK(world.floor().creatures.empty());
}

TEST_CASE("a stalker follows the player's footsteps round corners that lose a merely smart creature") {
    const bool tracks = GENERATE(true, false);
    CreatureKind kind = shipped_kind("stalker");
    kind.tracks = tracks;
    kind.wander_odds = 0;
    World world = arena({"S.......@.#...#...", "#########.#.#.#.##", "#########...#...##"}, kind);
    using enum Direction;
    for (const Direction way :
         {East, South, SouthEast, NorthEast, NorthEast, SouthEast, SouthEast, NorthEast, NorthEast})
        REQUIRE(count_of(step(world, stride(way)), PlayerMoved::Walked) == 1);
    CHECK((count_of(wait_for(world, 20), CreatureAttacked::Warned) > 0) == tracks);
}

TEST_CASE("a smart creature thrown by the light comes back") {
    CreatureKind kind = shipped_kind("stalker");
    kind.burns_per_throw = 2;
    kind.burns_to_destroy = 4;
    World world = arena({"@....S....", "#########.", "..........", ".#########", "..........#......."}, kind);
    world.floor().spawn_cells = {{9, 4}};
    world.player.light = Light::High;
    REQUIRE(count_of(wait_for(world, kind.burns_per_throw), CreatureMoved::Thrown) == 1);
    world.player.light = Light::Off;
    CHECK(count_of(wait_for(world, 35), CreatureAttacked::Warned) > 0);
}

TEST_CASE("the stalker does not burn, and only the dark shakes it off") {
    const Light light = GENERATE(Light::Off, Light::Low, Light::High);
    World world = world_from_ascii({"T......@........................"}, "normal", {.light = Light::Low});
    REQUIRE(count_of(step(world, Wait{}), CreatureRoused::Noticed) == 1);
    world.player.light = light;
    Events events;
    for (int taken = 0; taken < 12; ++taken)
        for (const Event& event : step(world, Step{Direction::East, 270})) events.push_back(event);
    CHECK(count_of(events, CreatureLit::Burned) == 0);
    CHECK((beast(world).temper == Temper::Idle) == (light == Light::Off));
}

TEST_CASE("the burrower wakes in its own time, stirring first, and digs to the player") {
    World world = arena({"@.####S"}, shipped_kind("burrower"));
    const Events asleep = wait_for(world, world.mode.creatures[0].wakes_after - 1);
    CHECK(count_of(asleep, CreatureRoused::Stirred) == 1);
    CHECK(count_of(asleep, CreatureRoused::Woke) == 0);
    const Events awake = wait_for(world, 50);
    CHECK(count_of(awake, CreatureRoused::Woke) == 1);
    CHECK(count_of(awake, TerrainChanged::Dug) == 4);
    CHECK(count_of<PlayerHurt>(awake) > 0);
}

TEST_CASE("light only slows the burrower") {
    const auto turns_to_arrive = [](Light light) {
        World world = arena({"@.........S"}, shipped_kind("burrower"));
        beast(world).wakes_in = 1;
        world.player.light = light;
        while (beast(world).temper != Temper::WindingUp && world.turn < 200) step(world, Wait{});
        CHECK(world.hits == 0);
        return world.turn;
    };
    CHECK(turns_to_arrive(Light::Off) < turns_to_arrive(Light::Low));
    CHECK(turns_to_arrive(Light::Low) < turns_to_arrive(Light::High));
    CHECK(turns_to_arrive(Light::High) < 200);
}

TEST_CASE("the burrower cannot bar the only way to the ladder") {
    const levels::Rows rows = GENERATE(levels::Rows{"@..........S............^"}, levels::Rows{"........@S.^"},
                                       levels::Rows{"######", "@S...^", "######"});
    World world = arena(rows, shipped_kind("burrower"), GENERATE(1, 2, 3));
    world.player.light = GENERATE(Light::Off, Light::High);
    while (!world.over && world.turn < 200)
        if (count_of<PlayerBlocked>(step(world, stride(Direction::East))) > 0) step(world, Wait{});
    CAPTURE(rows);
    CHECK(world.over == Ending::Won);
}

TEST_CASE("near the last ladder the chase begins, once, with the burrower behind the player and faster") {
    World world = arena({"@" + std::string(19, '.') + "^#####S"}, shipped_kind("burrower"));
    CHECK(count_of(walk_east(world, 14), CreatureRoused::GaveChase) == 0);
    const Events events = walk_east(world, 1);
    CHECK(count_of(events, CreatureRoused::GaveChase) == 1);
    CHECK(count_of(events, CreatureRoused::Woke) == 1);
    CHECK(beast(world).cell.x == world.player.cell.x - 8);

    CHECK(count_of(walk_east(world, 4), CreatureRoused::GaveChase) == 0);
    CHECK(beast(world).cell.x > world.player.cell.x - 8);
}

TEST_CASE("there is no chase where nothing gives chase") {
    World world = arena({"@...^#S"}, plain_kind());
    CHECK(count_of(step(world, Wait{}), CreatureRoused::GaveChase) == 0);
    CHECK_FALSE(world.chase_begun);
}

TEST_CASE("a death names the creature whose strike did it, or else the dark") {
    World world = arena({"@S"}, plain_kind());
    world.player.sanity = 1;
    step(world, Wait{});
    const bool dark_first = GENERATE(true, false);
    world.mode.lights[0].sanity_cost = dark_first ? 1 : 0;
    const Events events = step(world, Wait{});
    REQUIRE(world.over == Ending::Dead);
    CHECK(world.killer.creature == (dark_first ? std::nullopt : std::optional(0)));
    CHECK(name_of(events.back()) == "game.lost");
}

TEST_CASE("the route is each tile stood on") {
    World world = arena({"@..#"}, plain_kind());
    walk_east(world, 3);
    step(world, Wait{});
    step(world, stride(Direction::West));
    CHECK(world.floor().route == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {1, 0}});
}

TEST_CASE("the draught is felt only near the ladder, grows, and goes round by the cave") {
    World world = arena({"@.......", "#######.", "####^..."}, plain_kind());
    walk_east(world, 1);
    CHECK_FALSE(perceive(world).draught);
    walk_east(world, 1);
    CHECK(perceive(world).draught.value_or(Draught{}).strength == 1);
    walk_east(world, 4);
    const Draught nearer = perceive(world).draught.value_or(Draught{});
    CHECK(nearer.direction == Direction::East);
    CHECK(nearer.strength == 41);

    world.floor().level.tiles[{6, 1}] = levels::Tile::Floor;
    CHECK(perceive(world).draught.value_or(Draught{}).direction == Direction::South);
}

TEST_CASE("of several ladders the draught leads to the nearest, and any of them wins") {
    World world = arena({"^..v.@.^v"}, plain_kind());
    CHECK(perceive(world).draught.value_or(Draught{}).direction == Direction::East);
    walk_east(world, 2);
    CHECK(world.over == Ending::Won);
}

TEST_CASE("classic has no draught") { CHECK_FALSE(perceive(world_from_ascii({"@.^"}, "classic")).draught); }

}  // namespace shadowlight::rules
