#include "support/night.hpp"
#include "rules/arena.hpp"
#include "rules/player/perception.hpp"
#include "support/catch.hpp"

namespace shadowlight::rules {
namespace {

// An open floor, with the player in the middle of it facing east.
World night_in_the_open() {
    levels::Rows rows(21, std::string(21, '.'));
    rows[10][10] = '@';
    return night_on(rows);
}

// The wall between them is hollow on the creature's side, with a way round to the south.
World behind_a_wall(char sign) {
    levels::Rows rows{".....###...",  //
                      "@....%.....",  //
                      ".....###...",  //
                      "..........."};
    rows[1][8] = sign;
    return night_on(rows);
}

}  // namespace

TEST_CASE("the night's beam is 53 degrees wide") {
    World world = night_in_the_open();
    const auto is_lit_facing = [&](int heading) {
        world.player.heading = heading;
        return std::ranges::count(perceive(world).lit, world.player.cell + Cell{6, 0}) == 1;
    };
    CHECK(world.mode.beam.angle == 53);
    CHECK(is_lit_facing(90 - 26));
    CHECK(is_lit_facing(90 + 26));
    CHECK_FALSE(is_lit_facing(90 - 27));
    CHECK_FALSE(is_lit_facing(90 + 27));
}

TEST_CASE("the night's beam cannot be switched off") {
    World world = night_on({"@.."}, {.light = Light::Off});
    CHECK(world.player.light == Light::Low);
    CHECK(count_of(step(world, DimLight{}), LightChanged::Stuck) == 1);
    CHECK(world.player.light == Light::Low);
    step(world, CycleLight{});
    CHECK(world.player.light == Light::High);
    step(world, CycleLight{});
    CHECK(world.player.light == Light::Low);
}

TEST_CASE("at night nothing outside the beam is seen, though it is heard from the next tile") {
    const Perception open = perceive(night_in_the_open());
    CHECK(open.seen == open.lit);

    const Perception beside = perceive(night_on({"Z..", "@.."}));
    CHECK(beside.creatures.empty());
    REQUIRE(beside.noises.size() == 1);
    CHECK(beside.noises[0].asleep);
    CHECK(beside.noises[0].direction == Direction::North);
}

TEST_CASE("a sleeper that is never lit sleeps on, however close the player comes") {
    World world = night_on({"#Z#", "@.."}, {.heading = 180});
    step(world, Step{Direction::East, 180});
    wait_for(world, 50);
    CHECK(beast(world).temper == Temper::Asleep);
    CHECK(world.restarts == 0);
}

TEST_CASE("the night's lamp, lowered, shows only the next tile, and wakes only what stands on it") {
    World world = night_on({"##Z##", "@...Z"}, {.heading = 180});
    step(world, Tilt{kLoweredTilt});
    step(world, Look{-90});
    CHECK(perceive(world).seen == std::vector<Cell>{{0, 1}, {1, 1}});
    for (int turn = 0; turn < 2; ++turn)
        CHECK(count_of(step(world, stride(Direction::East)), CreatureRoused::Stirred) == 0);

    SECTION("the one ahead, after another step") {
        CHECK(count_of(step(world, stride(Direction::East)), CreatureRoused::Stirred) == 1);
    }
    SECTION("the one beside, at a turn of the head") {
        CHECK(count_of(step(world, Look{-90}), CreatureRoused::Stirred) == 1);
    }
    SECTION("raised, it reaches the one ahead") { CHECK(count_of(step(world, Tilt{0}), CreatureRoused::Stirred) == 1); }
}

TEST_CASE("a sweep of the beam wakes a sleeper two turns later, for good") {
    World world = night_on({"@....%.Z"}, {.heading = 0});
    SECTION("turning the other way round does not") {
        step(world, Look{-180});
        CHECK(count_of(wait_for(world, 10), CreatureRoused::Woke) == 0);
    }
    SECTION("turning across it does") {
        CHECK(count_of(step(world, Look{180}), CreatureRoused::Stirred) == 1);
        CHECK_FALSE(beast(world).in_beam);
        CHECK(count_of(wait_for(world, 1), CreatureRoused::Woke) == 0);
        CHECK(count_of(wait_for(world, 1), CreatureRoused::Woke) == 1);
        wait_for(world, 100);
        CHECK(beast(world).temper == Temper::Hunting);
    }
}

TEST_CASE("a woken sleeper takes two steps to the player's three") {
    for (const char sign : {'Z', 'Y'}) {
        World world = night_on({sign + std::string(".....@") + std::string(40, '.')}, {.heading = 270});
        wait_for(world, kTurnsToWake);
        for (int turn = 0; turn < 30; ++turn) step(world, Step{Direction::East, 270});
        CHECK(beast(world).cell.x == 20);
    }
}

TEST_CASE("a touch restarts the level, and keeps only the turn, sanity and what has been seen") {
    World world = night_on({"@b......Z",  //
                            "#.#######",  //
                            "#.#######"},
                           {.sanity = 70, .heading = 180});
    const Cell nook{1, 2};
    REQUIRE(world.floor().remembered[nook] == 0);
    step(world, Step{Direction::East, 180});
    step(world, Look{-90});
    REQUIRE(count_of(world, Effect::Spare) == 1);
    world.player.sanity = 60;
    while (world.restarts == 0 && world.turn < 20) step(world, Wait{});

    CHECK(world.restarts == 1);
    CHECK_FALSE(world.over);
    CHECK(ascii_row(world, 0) == "@b......Z");
    CHECK(beast(world).temper == Temper::Asleep);
    CHECK_FALSE(beast(world).is_stirring());
    CHECK(world.player.heading == 180);
    CHECK(count_of(world, Effect::Spare) == 0);
    CHECK(world.player.power == world.mode.full_power);
    CHECK(world.turn == 11);
    CHECK(world.player.sanity == 60);
    CHECK(world.floor().remembered[nook] == 1);
}

TEST_CASE("on nightmare the third touch is the end, and sleepers wake by themselves") {
    World touched = start_world(night_mode("nightmare"), 1, levels::level_from_rows({"@..Z"}), {.heading = 90});
    wait_for(touched, 30);
    CHECK(touched.restarts == 2);
    CHECK(touched.over == Ending::Dead);

    World dawdling = start_world(night_mode("nightmare"), 1, levels::level_from_rows({"@#Z"}));
    CHECK(count_of(wait_for(dawdling, 149), CreatureRoused::Woke) == 0);
    CHECK(count_of(wait_for(dawdling, 1), CreatureRoused::Woke) == 1);
}

TEST_CASE("a sleeper is stopped by a hollow in the wall, and a seeker finds its way round") {
    World sleeper = behind_a_wall('Z');
    wait_for(sleeper, 30);
    CHECK(sleeper.restarts == 0);
    CHECK(beast(sleeper).cell == Cell{6, 1});

    World seeker = behind_a_wall('Y');
    wait_for(seeker, 20);
    CHECK(seeker.restarts == 1);
}

TEST_CASE("a sleeper slides along a wall to keep level with the player") {
    World world = night_on({"@%Z", ".%.", ".%.", ".%."});
    for (int turn = 0; turn < 3; ++turn) step(world, Step{Direction::South, 90});
    wait_for(world, 5);
    CHECK(ascii_row(world, 3) == "@%Z");
}

TEST_CASE("the night's battery runs down, faster on high, and then the dark takes the player's sanity") {
    World world = night_on({"@.."}, {.power = 20});
    wait_for(world, 4);
    CHECK(world.player.power == 16);
    step(world, BrightenLight{});
    wait_for(world, 2);
    CHECK(world.player.power == 0);
    step(world, Crank{});
    CHECK(world.player.power == 0);
    CHECK(count_of(wait_for(world, 19), LightChanged::Died) == 1);
    CHECK_FALSE(world.over);
    wait_for(world, 1);
    CHECK(world.over == Ending::Dead);
}

TEST_CASE("a spare battery takes over from a flat one, with no moment of dark") {
    World world = night_on({"@.."}, {.power = 2, .batteries = 1});
    CHECK(count_of(wait_for(world, 3), LightChanged::Died) == 0);
    CHECK(world.player.power == world.mode.full_power - 1);
}

TEST_CASE("high beam halves a sleeper's pace, holds off its touch, and at last breaks it") {
    World low = night_on({"@.......Z"});
    World high = low;
    step(high, BrightenLight{});
    CHECK(count_of(wait_for(low, kTurnsToWake + 6), CreatureMoved::Stepped) == 4);
    CHECK(count_of(wait_for(high, kTurnsToWake + 6), CreatureMoved::Stepped) == 2);

    World close = night_on({"@.Z"}, {.light = Light::High, .heading = 90});
    const int burns = close.kind_of(beast(close)).burns_to_destroy;
    CHECK(count_of(wait_for(close, burns), CreatureDied::Destroyed) == 0);
    CHECK(count_of(wait_for(close, 1), CreatureDied::Destroyed) == 1);
    CHECK(close.restarts == 0);
    CHECK(close.floor().creatures.empty());
}

TEST_CASE("each of the night's ladders recharges the battery, and a touch goes back no further than the last") {
    Mode mode = night_mode();
    mode.levels[0].drawn = {.level = levels::level_from_rows({"@^"})};
    mode.levels[1].drawn = {.level = levels::level_from_rows({"@.Z"})};
    World world = start_world(mode, 1, 1, {.power = 5});
    step(world, stride(Direction::East));
    CHECK(world.player.power >= mode.full_power - 1);

    step(world, Look{90});
    CHECK(count_of(wait_for(world, 3), LevelChanged::Restarted) == 1);
    CHECK(world.level_number == 2);
}

}  // namespace shadowlight::rules
