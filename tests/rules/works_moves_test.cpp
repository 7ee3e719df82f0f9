#include "rules/combat/missiles.hpp"
#include "rules/combat/player_attacks.hpp"
#include "rules/light/sight.hpp"
#include "rules/player/movement.hpp"
#include "rules/scores.hpp"
#include "rules/test_plant.hpp"

namespace shadowlight::rules {

TEST_CASE("a step never goes into a chasm, and costs nothing") {
    World world = test_plant({"@~."});
    CHECK(count_of<Teetered>(step(world, kEastward)) == 1);
    CHECK(world.player.cell == Cell{0, 0});
    CHECK(world.turn == 0);
}

TEST_CASE("a leap crosses one tile of chasm, and a second in mid-air two, each in one turn") {
    World world = test_plant({"......", "@~.~~s", "......"});
    CHECK(all_of_kind<Leapt>(step(world, kLeapEast)).at(0).path.kind == levels::LeapKind::Single);
    CHECK(world.player.cell == Cell{2, 1});
    CHECK(all_of_kind<Leapt>(step(world, kLeapEast)).at(0).path.kind == levels::LeapKind::Double);
    CHECK(world.player.cell == Cell{5, 1});
    CHECK(world.turn == 2);
    CHECK(held(world, 's') == 1);
}

TEST_CASE("three or four tiles of chasm take a wall along the whole way") {
    World walled = test_plant({"......", "@~~~~.", ".####."});
    const levels::LeapPath path = all_of_kind<Leapt>(step(walled, kLeapEast)).at(0).path;
    CHECK(path.kind == levels::LeapKind::WallKick);
    CHECK(path.wall == Direction::South);
    CHECK(walled.player.cell == Cell{5, 1});

    const levels::Rows rows =
        GENERATE(levels::Rows{".....", "@~~~.", "....."}, levels::Rows{".##...", "@~~~~.", "...##."},
                 levels::Rows{"@~~~~~."}, levels::Rows{"@~%."}, levels::Rows{".%%%.", "@~~~.", ".%%%."});
    World world = test_plant(rows);
    CHECK(refusal_of(world, kLeapEast) == RefusalReason::TooWide);
}

TEST_CASE("a leap goes along a row or a column, from an edge, in a mode that has it") {
    World world = test_plant({"@..", ".~.", "..."});
    CHECK(refusal_of(world, kLeapEast) == RefusalReason::NoChasm);
    CHECK(refusal_of(world, Leap{Direction::SouthEast, 135}) == RefusalReason::TooWide);

    World escape = world_from_ascii({"@~."});
    CHECK(step(escape, kLeapEast).empty());
    CHECK(step(escape, Strike{}).empty());
    step(escape, kSprintEast);
    CHECK(escape.turn == 0);
}

TEST_CASE("a creature cannot hold a landing") {
    World open = dim_test_plant({"@~W.."});
    const Events events = step(open, kLeapEast);
    CHECK(std::holds_alternative<Leapt>(events.front()));
    CHECK(open.player.cell == Cell{2, 0});
    CHECK(beast(open).health == 6);

    World cornered = dim_test_plant({"@~W"});
    CHECK(count_of<CreatureFell>(step(cornered, kLeapEast)) == 1);
    CHECK(cornered.player.cell == Cell{2, 0});
}

TEST_CASE("only the harder leaps are heard") {
    World world = dim_test_plant({"@~.~~.......W"});
    CHECK(count_of<CreatureNoticed>(step(world, kLeapEast)) == 0);
    CHECK(count_of<CreatureNoticed>(step(world, kLeapEast)) == 1);
}

TEST_CASE("a sprint is three steps in two turns, and loud") {
    World world = dim_test_plant({"@s.c........W"});
    CHECK(sprint_end(world, Direction::East) == Cell{3, 0});
    const Events events = step(world, kSprintEast);
    CHECK(world.player.cell == Cell{3, 0});
    CHECK(world.turn == 2);
    CHECK(count_of<Walked>(events) == 3);
    CHECK(count_of<PickedUp>(events) == 2);
    CHECK(count_of<CreatureNoticed>(events) == 1);
    CHECK(count_of<CreatureMoved>(events) == 2);
}

TEST_CASE("a sprint stops short of what a step would not simply walk on to") {
    World world = dim_test_plant({std::string("@..") + GENERATE('~', '#', '/', '{', ';', '&', 'W', '^') + "."});
    step(world, kSprintEast);
    CHECK(world.player.cell == Cell{2, 0});
    CHECK_FALSE(world.over);

    World cramped = test_plant({"@.#"});
    CHECK(count_of<Sprinted>(step(cramped, kSprintEast)) == 0);
    CHECK(cramped.turn == 1);
}

TEST_CASE("a sprinter who dies in its first turn has no second") {
    World world = test_plant({"@..."});
    world.player.light = Light::Off;
    world.player.sanity = 1;
    CHECK(count_of<Died>(step(world, kSprintEast)) == 1);
    CHECK(world.turn == 1);
}

TEST_CASE("a spare battery goes in between a sprint's two turns") {
    World world = dim_test_plant({"@..."});
    world.mode.lights[static_cast<std::size_t>(Light::Low)].power_cost = 1;
    world.player.power = 1;
    world.player.batteries = 1;
    CHECK(count_of<LightDied>(step(world, kSprintEast)) == 0);
    CHECK(world.player.light == Light::Low);
    CHECK(world.player.power == world.mode.full_power - 1);
}

TEST_CASE("a strike meets what is ahead, creatures before seams, and nothing behind") {
    World world = dim_test_plant({"..W", "W@;", "..."});
    CHECK(strike_target(world) == Cell{2, 0});
    world.player.heading = 150;
    CHECK(strike_target(world) == Cell{2, 1});
    world.player.heading = 180;
    CHECK_FALSE(strike_target(world));
    CHECK_FALSE(all_of_kind<Swung>(step(world, Strike{})).at(0).met);
    CHECK(world.turn == 1);
}

TEST_CASE("a blow wounds a creature and drives it back, unless there is no room") {
    const Command blow = GENERATE(Command(Strike{}), Command(kEastward));
    World world = dim_test_plant({"@W.."});
    CHECK(all_of_kind<CreatureShoved>(step(world, blow)).at(0).creature.cell == Cell{2, 0});
    CHECK(beast(world).health == 6);

    World cornered = dim_test_plant({std::string("@W") + GENERATE('#', '%', '\\') + "."});
    CHECK(count_of<CreatureShoved>(step(cornered, blow)) == 0);
}

TEST_CASE("a chasm kills what is driven into it, but for a flyer, and its drop lies at the edge") {
    World world = dim_test_plant({"@W~~"});
    CHECK(count_of<CreatureFell>(step(world, Strike{})) == 1);
    CHECK(world.floor().creatures.empty());
    CHECK(points_of(world) == 1);
    CHECK(world.level().items.at(0).cell == Cell{1, 0});

    World flown = dim_test_plant({"@Y~~"});
    CHECK(count_of<CreatureFell>(step(flown, Strike{})) == 0);
    CHECK(flown.floor().creatures.size() == 1);
}

TEST_CASE("a throw spends one, flies over chasms and machines, and lands where its preview said") {
    World world = dim_test_plant({"@~%.W#"});
    CHECK(refusal_of(world, Shoot{}) == RefusalReason::NothingToThrow);
    hand_over(world, "r");
    const int before = held(world, 'r');
    const Cell promised = next_throw(world).value_or(Throw{}).flight.end;
    const Events events = step(world, Shoot{});
    CHECK(promised == Cell{4, 0});
    CHECK(all_of_kind<Threw>(events).at(0).to == promised);
    CHECK(all_of_kind<Attacked>(events).at(0).damage >= gear_of(world, 'r').damage.least());
    CHECK(held(world, 'r') == before - 1);
}

TEST_CASE("a flare, once preferred, lands on ground and lights it until it burns down") {
    World world = test_plant({"@...~~~~~~~~~~~~~~~~~~"});
    world.player.light = Light::Off;
    hand_over(world, "rx");
    CHECK_FALSE(Eyesight(world).sees({5, 0}));
    step(world, Prefer{'x'});
    step(world, Shoot{});
    REQUIRE(world.floor().flares.size() == 1);
    CHECK(world.floor().flares[0].cell == Cell{3, 0});
    CHECK(Eyesight(world).sees({5, 0}));

    CHECK(count_of<FlareDied>(wait_for(world, gear_of(world, 'x').turns - 1)) == 1);
    CHECK(world.player.sanity == 1000);
    CHECK_FALSE(Eyesight(world).sees({5, 0}));
}

}  // namespace shadowlight::rules
