#include "rules/combat/missiles.hpp"
#include "rules/combat/player_attacks.hpp"
#include "rules/light/sight.hpp"
#include "rules/player/movement.hpp"
#include "rules/scores.hpp"
#include "rules/test_plant.hpp"

namespace shadowlight::rules {

TEST_CASE("a step never goes into a chasm, and costs nothing") {
    World world = test_plant({"@~."});
    CHECK(count_of<PlayerBlocked>(step(world, kEastward), levels::Tile::Chasm) == 1);
    CHECK(world.player.cell == Cell{0, 0});
    CHECK(world.turn == 0);
}

TEST_CASE("a leap crosses one tile of chasm, and a second in mid-air two, each in one turn") {
    World world = test_plant({"......", "@~.~~s", "......"});
    CHECK(all_of_kind(step(world, kLeapEast), PlayerMoved::Leapt).at(0).leap.kind == levels::LeapKind::Single);
    CHECK(world.player.cell == Cell{2, 1});
    CHECK(all_of_kind(step(world, kLeapEast), PlayerMoved::Leapt).at(0).leap.kind == levels::LeapKind::Double);
    CHECK(world.player.cell == Cell{5, 1});
    CHECK(world.turn == 2);
    CHECK(held(world, 's') == 1);
}

TEST_CASE("three or four tiles of chasm take a wall along the whole way") {
    World walled = test_plant({"......", "@~~~~.", ".####."});
    const levels::LeapPath path = all_of_kind(step(walled, kLeapEast), PlayerMoved::Leapt).at(0).leap;
    CHECK(path.kind == levels::LeapKind::WallKick);
    CHECK(path.wall == Direction::South);
    CHECK(walled.player.cell == Cell{5, 1});

    const levels::Rows rows =
        GENERATE(levels::Rows{".....", "@~~~.", "....."}, levels::Rows{".##...", "@~~~~.", "...##."},
                 levels::Rows{"@~~~~~."}, levels::Rows{"@~%."}, levels::Rows{".%%%.", "@~~~.", ".%%%."});
    World world = test_plant(rows);
    CHECK(refusal_of(world, kLeapEast) == CommandRefused::TooWide);
}

TEST_CASE("a leap goes along a row or a column, from an edge, in a mode that has it") {
    World world = test_plant({"@..", ".~.", "..."});
    CHECK(refusal_of(world, kLeapEast) == CommandRefused::NoChasm);
    CHECK(refusal_of(world, Leap{Direction::SouthEast, 135}) == CommandRefused::TooWide);

    World escape = world_from_ascii({"@~."});
    CHECK(step(escape, kLeapEast).empty());
    CHECK(step(escape, Strike{}).empty());
    step(escape, kSprintEast);
    CHECK(escape.turn == 0);
}

TEST_CASE("a creature cannot hold a landing") {
    World open = dim_test_plant({"@~W.."});
    const Events events = step(open, kLeapEast);
    CHECK(name_of(events.front()) == "player.leapt");
    CHECK(open.player.cell == Cell{2, 0});
    CHECK(beast(open).health == 6);

    World cornered = dim_test_plant({"@~W"});
    CHECK(count_of(step(cornered, kLeapEast), CreatureDied::Fell) == 1);
    CHECK(cornered.player.cell == Cell{2, 0});
}

TEST_CASE("only the harder leaps are heard") {
    World world = dim_test_plant({"@~.~~.......W"});
    CHECK(count_of(step(world, kLeapEast), CreatureRoused::Noticed) == 0);
    CHECK(count_of(step(world, kLeapEast), CreatureRoused::Noticed) == 1);
}

TEST_CASE("a sprint is three steps in two turns, and loud") {
    World world = dim_test_plant({"@s.c........W"});
    CHECK(sprint_end(world, Direction::East) == Cell{3, 0});
    const Events events = step(world, kSprintEast);
    CHECK(world.player.cell == Cell{3, 0});
    CHECK(world.turn == 2);
    CHECK(count_of(events, PlayerMoved::Walked) == 3);
    CHECK(count_of(events, ItemHandled::Taken) == 2);
    CHECK(count_of(events, CreatureRoused::Noticed) == 1);
    CHECK(count_of(events, CreatureMoved::Stepped) == 2);
}

TEST_CASE("a sprint stops short of what a step would not simply walk on to") {
    World world = dim_test_plant({std::string("@..") + GENERATE('~', '#', '/', '{', ';', '&', 'W', '^') + "."});
    step(world, kSprintEast);
    CHECK(world.player.cell == Cell{2, 0});
    CHECK_FALSE(world.over);

    World cramped = test_plant({"@.#"});
    CHECK(count_of(step(cramped, kSprintEast), PlayerMoved::Sprinted) == 0);
    CHECK(cramped.turn == 1);
}

TEST_CASE("a sprinter who dies in its first turn has no second") {
    World world = test_plant({"@..."});
    world.player.light = Light::Off;
    world.player.sanity = 1;
    CHECK(count_of(step(world, kSprintEast), GameEnded::Lost) == 1);
    CHECK(world.turn == 1);
}

TEST_CASE("a spare battery goes in between a sprint's two turns") {
    World world = dim_test_plant({"@..."});
    world.mode.lights[static_cast<std::size_t>(Light::Low)].power_cost = 1;
    world.player.power = 1;
    gain(world, Effect::Spare);
    CHECK(count_of(step(world, kSprintEast), LightChanged::Died) == 0);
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
    CHECK_FALSE(all_of_kind<PlayerSwung>(step(world, Strike{})).at(0).hit);
    CHECK(world.turn == 1);
}

TEST_CASE("a blow wounds a creature and drives it back, unless there is no room") {
    const Command blow = GENERATE(Command(Strike{}), Command(kEastward));
    World world = dim_test_plant({"@W.."});
    CHECK(all_of_kind(step(world, blow), CreatureMoved::Shoved).at(0).creature.cell == Cell{2, 0});
    CHECK(beast(world).health == 6);

    World cornered = dim_test_plant({std::string("@W") + GENERATE('#', '%', '\\') + "."});
    CHECK(count_of(step(cornered, blow), CreatureMoved::Shoved) == 0);
}

TEST_CASE("a chasm kills what is driven into it, but for a flyer, and its drop lies at the edge") {
    World world = dim_test_plant({"@W~~"});
    CHECK(count_of(step(world, Strike{}), CreatureDied::Fell) == 1);
    CHECK(world.floor().creatures.empty());
    CHECK(points_of(world) == 1);
    CHECK(world.floor().items.at(0).cell == Cell{1, 0});

    World flown = dim_test_plant({"@Y~~"});
    CHECK(count_of(step(flown, Strike{}), CreatureDied::Fell) == 0);
    CHECK(flown.floor().creatures.size() == 1);
}

TEST_CASE("a throw spends one, flies over chasms and machines, and lands where its preview said") {
    World world = dim_test_plant({"@~%.W#"});
    CHECK(refusal_of(world, Shoot{}) == CommandRefused::NothingToThrow);
    hand_over(world, "r");
    const int before = held(world, 'r');
    const Cell promised = next_missile(world).value_or(Missile{}).flight.end;
    const Events events = step(world, Shoot{});
    CHECK(promised == Cell{4, 0});
    CHECK(all_of_kind<MissileFired>(events).at(0).cell == promised);
    CHECK(all_of_kind<CreatureHurt>(events).at(0).amount >= kind_signed(world, 'r').damage.least());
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

    CHECK(count_of(wait_for(world, kind_signed(world, 'x').turns - 1), ItemChanged::Expired) == 1);
    CHECK(world.player.sanity == 1000);
    CHECK_FALSE(Eyesight(world).sees({5, 0}));
}

}  // namespace shadowlight::rules
