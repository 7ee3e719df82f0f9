#include "rules/player/perception.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::rules {
namespace {

constexpr int kFacingEast = 90;
constexpr int kFacingWest = 270;

// Normal, with creatures that stand still until they hunt and are never replaced.
World still_world(const levels::Rows& rows, Light light, int heading) {
    World world = world_from_ascii(rows, "normal", {.light = light, .heading = heading});
    world.mode.creatures[0].wander_odds = 0;
    world.mode.haunting.return_odds = 0;
    return world;
}

Creature& first_creature(World& world) { return world.floor().creatures.at(0); }

levels::Rows corridor_with_shadow_at(int distance) { return {"@" + std::string(distance - 1, '.') + "S"}; }

}  // namespace

TEST_CASE("the brighter the light, the farther off a shadow notices") {
    const auto [light, reach] = GENERATE(table<Light, int>({{Light::Off, 3}, {Light::Low, 7}, {Light::High, 12}}));
    World near = still_world(corridor_with_shadow_at(reach), light, kFacingWest);
    World far = still_world(corridor_with_shadow_at(reach + 1), light, kFacingWest);
    CHECK(count_of(step(near, Wait{}), CreatureRoused::Noticed) == 1);
    CHECK(count_of(step(near, Wait{}), CreatureRoused::Noticed) == 0);
    CHECK(count_of(step(far, Wait{}), CreatureRoused::Noticed) == 0);
}

TEST_CASE("a shadow that cannot see you hears the crank") {
    World world = still_world({"@#S", ".#.", "..."}, Light::High, 0);
    CHECK(count_of(step(world, Wait{}), CreatureRoused::Noticed) == 0);
    CHECK(count_of(step(world, Crank{}), CreatureRoused::Noticed) == 1);
}

TEST_CASE("a shadow warns, strikes and recoils") {
    World world = still_world({"@.S....."}, Light::Low, kFacingWest);
    CHECK(count_of(step(world, Wait{}), CreatureAttacked::Warned) == 1);
    CHECK(ascii_row(world, 0) == "@S......");
    CHECK(world.player.sanity == 100);

    CHECK(count_of<PlayerHurt>(step(world, Wait{})) == 1);
    CHECK(world.player.sanity == 100 - world.mode.creatures[0].damage.most());

    step(world, Wait{});
    step(world, Wait{});
    CHECK(ascii_row(world, 0) == "@..S....");
    step(world, Wait{});
    CHECK(ascii_row(world, 0) == "@.S.....");
}

TEST_CASE("after the warning, a step away is not enough unless the shadow cannot lunge") {
    const bool lunges = GENERATE(true, false);
    World world = still_world({".@.S"}, Light::Low, kFacingWest);
    world.mode.creatures[0].lunges = lunges;
    step(world, Wait{});
    CHECK(count_of<PlayerHurt>(step(world, stride(Direction::West))) == (lunges ? 1 : 0));
}

TEST_CASE("turning the beam on a shadow that has warned stops its strike") {
    World world = still_world({"@.S"}, GENERATE(Light::Low, Light::High), kFacingWest);
    step(world, Wait{});
    CHECK(count_of(step(world, Look{180}), CreatureLit::Flinched) == 1);
    CHECK(count_of<PlayerHurt>(step(world, Wait{})) == 0);
    CHECK(first_creature(world).temper == Temper::Hunting);
}

TEST_CASE("low holds a shadow for three turns, and looking away does not renew them") {
    World world = still_world({"@.....S"}, Light::Low, kFacingEast);
    for (int turn = 0; turn < 3; ++turn) CHECK(count_of(step(world, Wait{}), CreatureLit::Held) == 1);
    CHECK(ascii_row(world, 0) == "@.....S");
    step(world, Look{180});
    step(world, Wait{});
    step(world, Look{180});
    CHECK(count_of(step(world, Wait{}), CreatureLit::Held) == 0);
    CHECK(ascii_row(world, 0) == "@...S..");
    CHECK(world.hits == 0);
}

TEST_CASE("backing away keeps the beam on a pursuer") {
    World world = still_world({"..@.S"}, Light::Low, kFacingEast);
    step(world, Step{Direction::West, kFacingEast});
    CHECK(ascii_row(world, 0) == ".@..S");
}

TEST_CASE("high burns a shadow as it comes, throws it far off, and at last destroys it") {
    World world = still_world({"@....S..............."}, Light::High, kFacingEast);
    CHECK(count_of(step(world, Wait{}), CreatureLit::Burned) == 1);
    step(world, Wait{});
    CHECK(ascii_row(world, 0).starts_with("@..S"));
    CHECK(count_of(step(world, Wait{}), CreatureMoved::Thrown) == 1);
    CHECK(first_creature(world).cell.x > world.mode.haunting.jump_clearance);

    first_creature(world).cell = {2, 0};
    step(world, Wait{});
    step(world, Wait{});
    CHECK(count_of(step(world, Wait{}), CreatureDied::Destroyed) == 1);
    CHECK(world.floor().creatures.empty());
    CHECK(world.hits == 6);
    CHECK(world.player.sanity == 100);
}

TEST_CASE("sweeping the beam over a shadow, or switching it on, burns nothing") {
    World world = world_from_ascii({"@..S"}, GENERATE("normal", "classic"), {.heading = kFacingEast});
    for (int press = 0; press < 6; ++press) step(world, CycleLight{});
    step(world, Look{360});
    CHECK(world.hits == 0);
}

TEST_CASE("a shadow blocks your way in normal but not in classic") {
    World normal = still_world({"@S."}, Light::Off, 0);
    CHECK(count_of<PlayerBlocked>(step(normal, stride(Direction::East))) == 1);
    CHECK(normal.turn == 0);

    World classic = world_from_ascii({"@S."}, "classic");
    CHECK(count_of(step(classic, stride(Direction::East)), PlayerMoved::Walked) == 1);
}

TEST_CASE("a shadow comes through rock, but strikes only from an open tile") {
    World world = still_world({"@##S"}, Light::Low, kFacingWest);
    first_creature(world) = {.cell = {3, 0}, .temper = Temper::Hunting, .quarry = {0, 0}, .turns_left = 9};
    for (int turn = 0; turn < 6; ++turn) CHECK(count_of(step(world, Wait{}), CreatureAttacked::Warned) == 0);
    CHECK(ascii_row(world, 0) == "@S#.");

    world.floor().level.tiles[{1, 0}] = levels::Tile::Floor;
    CHECK(count_of(step(world, Wait{}), CreatureAttacked::Warned) == 1);
}

TEST_CASE("in a narrow passage a shadow recoils into the wall") {
    World world = still_world({"#####", "@S...", "#####"}, Light::Off, kFacingWest);
    for (int turn = 0; turn < 3; ++turn) step(world, Wait{});
    CHECK(ascii_row(world, 1) == "@....");
}

TEST_CASE("a shadow gives up on a player who has gone dark and slipped away") {
    World world = still_world({"...........@......S"}, Light::Low, kFacingWest);
    step(world, Wait{});
    step(world, DimLight{});
    for (int turn = 0; turn < 11; ++turn) step(world, stride(Direction::West));
    CHECK(ascii_row(world, 0) == "@................S.");
    CHECK(first_creature(world).temper == Temper::Idle);
}

TEST_CASE("a creature is sighted once while it stays in mind") {
    World world = still_world({"@........S"}, Light::Low, kFacingWest);
    CHECK(count_of<CreatureSighted>(step(world, Look{180})) == 1);
    step(world, Look{180});
    step(world, Wait{});
    CHECK(count_of<CreatureSighted>(step(world, Look{180})) == 0);
    step(world, Look{180});
    for (int turn = 0; turn < 11; ++turn) step(world, Wait{});
    CHECK(count_of<CreatureSighted>(step(world, Look{180})) == 1);
}

TEST_CASE("a shadow is heard before it is seen") {
    CHECK(perceive(still_world(corridor_with_shadow_at(15), Light::High, kFacingEast)).noises.empty());
    const Perception heard = perceive(still_world(corridor_with_shadow_at(14), Light::High, kFacingEast));
    CHECK(heard.creatures.empty());
    CHECK(heard.noises.at(0).direction == Direction::East);
    CHECK(heard.noises.at(0).distance == 14);

    const Perception seen = perceive(still_world(corridor_with_shadow_at(10), Light::High, kFacingEast));
    CHECK(seen.creatures.size() == 1);
    CHECK(seen.noises.empty());
}

TEST_CASE("a noise comes from the opening, as far off as its path is long") {
    const Noise noise = perceive(still_world({"S......", "######.", "###@..."}, Light::Off, 0)).noises.at(0);
    CHECK(noise.direction == Direction::East);
    CHECK(noise.distance == 11);
}

TEST_CASE("with no path, a noise comes muffled through the rock") {
    const Noise noise = perceive(still_world({"S###@"}, Light::Off, 0)).noises.at(0);
    CHECK(noise.direction == Direction::West);
    CHECK(noise.distance == 8);
}

TEST_CASE("in classic the first hit throws a shadow and the second kills it") {
    World world =
        world_from_ascii({"@...S"}, "classic", {.light = GENERATE(Light::Low, Light::High), .heading = kFacingEast});
    world.mode.haunting.return_odds = 0;
    CHECK(count_of(step(world, Wait{}), CreatureMoved::Thrown) == 1);
    CHECK(count_of(step(world, Wait{}), CreatureDied::Destroyed) == 1);
    CHECK(world.hits == 2);
}

TEST_CASE("in classic each unlit shadow beside you takes five, and none leaves the map") {
    World world = world_from_ascii({"SS", "S@"}, "classic", {.light = Light::Off});
    for (int turn = 1; turn <= 3; ++turn) {
        step(world, Wait{});
        CHECK(world.player.sanity == 100 - turn * (2 + 3 * 5));
        for (const Creature& creature : world.floor().creatures) CHECK(world.level().tiles.contains(creature.cell));
    }
}

TEST_CASE("in classic, with m shadows gone, one returns with a chance of m in nine") {
    const int gone = GENERATE(0, 3, 9);
    World start = world_from_ascii({"@############SSSSSSSSSS"}, "classic");
    start.floor().creatures.resize(10 - gone);
    int returned = 0;
    for (std::uint64_t trial = 0; trial < 900; ++trial) {
        World world = start;
        world.random = Random(trial);
        returned += count_of(step(world, Wait{}), CreatureMoved::Appeared);
    }
    CHECK(returned == Approx(100 * gone).margin(gone == 3 ? 45 : 0));
}

}  // namespace shadowlight::rules
