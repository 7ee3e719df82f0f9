// The core burns, the spill holds, and a lowered lamp reaches a tile or two.
#include "rules/light/sight.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"

namespace shadowlight::rules {
namespace {

// A shadow so far east and south of the player, who faces east in an open room.
World facing_shadow_at(Cell offset, Light light = Light::High, char sign = 'S',
                       const std::string& difficulty = "normal") {
    levels::Rows rows(23, std::string(13, '.'));
    rows[11][0] = '@';
    rows[11 + offset.y][offset.x] = sign;
    return world_from_ascii(rows, difficulty, {.light = light, .heading = 90});
}

Exposure exposure_of_first(const World& world) {
    return Eyesight(world).exposure_of(world.floor().creatures.at(0).cell);
}

Exposure exposure_after(Command command, World world) {
    step(world, command);
    return exposure_of_first(world);
}

}  // namespace

TEST_CASE("the core of high burns, and its spill only holds") {
    World ahead = facing_shadow_at({5, 0});
    const Events in_core = step(ahead, Wait{});
    CHECK(count_of(in_core, CreatureLit::Burned) == 1);
    CHECK(count_of(in_core, CreatureLit::Held) == 0);

    World aside = facing_shadow_at({5, 4});
    const Events in_spill = step(aside, Wait{});
    CHECK(count_of(in_spill, CreatureLit::Burned) == 0);
    CHECK(count_of(in_spill, CreatureLit::Held) == 1);
    CHECK(aside.floor().creatures[0].cell == aside.player.cell + Cell{5, 4});
}

TEST_CASE("a near creature fills the beam") {
    CHECK(exposure_after(Look{30}, facing_shadow_at({1, 0})) == Exposure::Core);
    CHECK(exposure_after(Look{30}, facing_shadow_at({6, 0})) == Exposure::Spill);
    CHECK(exposure_after(Look{46}, facing_shadow_at({1, 0})) == Exposure::Dark);
}

TEST_CASE("a tilt takes the core over or under a far creature first") {
    const int tilt = GENERATE(-25, 25);
    CHECK(exposure_after(Tilt{tilt}, facing_shadow_at({2, 0})) == Exposure::Core);
    CHECK(exposure_after(Tilt{tilt}, facing_shadow_at({7, 0})) == Exposure::Spill);
    CHECK(exposure_after(Tilt{tilt}, facing_shadow_at({7, 6})) == Exposure::Dark);
}

TEST_CASE("a lowered or raised lamp reaches a tile or two") {
    const int tilt = GENERATE(-kLoweredFromDegrees, kLoweredFromDegrees);
    CHECK(exposure_after(Tilt{tilt}, facing_shadow_at({2, 0})) == Exposure::Spill);
    CHECK(exposure_after(Tilt{tilt}, facing_shadow_at({3, 0})) == Exposure::Dark);
    CHECK(exposure_after(Tilt{kLoweredTilt}, facing_shadow_at({1, 0})) == Exposure::Spill);
    CHECK(exposure_after(Tilt{-kSteepestTilt}, facing_shadow_at({1, 0})) == Exposure::Dark);
}

TEST_CASE("a lowered lamp passes a sleeper, and one swung from the floor to the roof wakes it") {
    World world = night_on({"@....Z"}, {.heading = 0});
    step(world, Tilt{kLoweredTilt});
    CHECK(count_of(step(world, Look{90}), CreatureRoused::Stirred) == 0);
    CHECK(Eyesight(world).sees(Cell{1, 0}));
    CHECK_FALSE(Eyesight(world).sees(Cell{2, 0}));
    CHECK(count_of(step(world, Tilt{60}), CreatureRoused::Stirred) == 1);
}

TEST_CASE("a raised beam passes over a sleeper where it lies, and not once it is up") {
    World world = night_on({"@Z"}, {.heading = 0});
    step(world, Tilt{25});
    CHECK(count_of(step(world, Look{90}), CreatureRoused::Stirred) == 0);
    world.floor().creatures.at(0).temper = Temper::Hunting;
    CHECK(exposure_of_first(world) != Exposure::Dark);
}

TEST_CASE("the core holds what it cannot burn") {
    World world = facing_shadow_at({5, 0}, Light::High, 'T');
    CHECK(count_of(step(world, Wait{}), CreatureLit::Held) == 1);
}

TEST_CASE("the spill of high slows as low does") {
    const auto ticks_after_a_turn = [](Light light, int look) {
        World world = facing_shadow_at({9, 0}, light, 'W');
        Creature& burrower = world.floor().creatures.at(0);
        burrower.temper = Temper::Hunting;
        burrower.wakes_in.reset();
        burrower.quarry = world.player.cell;
        burrower.ticks_to_act = 0;
        step(world, Look{look});
        step(world, Wait{});
        return burrower.ticks_to_act;
    };
    CHECK(ticks_after_a_turn(Light::High, 35) == ticks_after_a_turn(Light::Low, 0));
    CHECK(ticks_after_a_turn(Light::High, 35) < ticks_after_a_turn(Light::High, 0));
    CHECK(ticks_after_a_turn(Light::High, 35) > ticks_after_a_turn(Light::High, 90));
}

TEST_CASE("a shadow inside rock is lit only at a face that the lamp can see") {
    const auto exposure_in_rock = [](const levels::Rows& rows, Cell rock) {
        World world = world_from_ascii(rows, "normal", {.heading = 90});
        world.floor().creatures.at(0).cell = rock;
        REQUIRE(Eyesight(world).lights(rock));
        return exposure_of_first(world);
    };
    CHECK(exposure_in_rock({"@...#S"}, {4, 0}) == Exposure::Core);
    CHECK(exposure_in_rock({"######", "@....S"}, {3, 0}) == Exposure::Core);
    CHECK(exposure_in_rock({"####.#", "####.#", "@....S"}, {5, 1}) == Exposure::Dark);  // it faces the alcove
}

TEST_CASE("a creature is lit only where it can see the player") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        World world = generated_world(seed);
        world.player.heading = static_cast<int>(seed) * 37 % 360;
        const Eyesight eyesight(world);
        const auto is_opaque = [&](Cell cell) { return levels::is_opaque(world.level().tile_at(cell)); };
        Area::around(world.player.cell, world.mode.beam.reach).for_each_cell([&](Cell cell) {
            if (!is_opaque(cell) && eyesight.exposure_of(cell) != Exposure::Dark)
                CHECK(FieldOfView(cell, world.mode.beam.reach, is_opaque).contains(world.player.cell));
        });
    }
}

TEST_CASE("tilting further never lights more") {
    const BeamRules beam = GENERATE(values({escape_mode().beam, night_mode().beam}));
    int gains = 0;
    Area::around({}, beam.reach).for_each_cell([&](Cell cell) {
        const auto exposure = [&](int tilt) { return Beam(beam, {70, tilt}).exposure_at(fine_middle_of(cell)); };
        for (int tilt = 0; tilt < kSteepestTilt; ++tilt)
            gains += exposure(tilt + 1) > exposure(tilt) || exposure(-tilt - 1) > exposure(-tilt) ? 1 : 0;
    });
    CHECK(gains == 0);
}

TEST_CASE("no flicking of the tilt beats a steady light") {
    World steady = facing_shadow_at({8, 0});
    World flicked = steady;
    for (int turn = 0; turn < 4; ++turn) {
        step(steady, Wait{});
        for (const int tilt : {-60, 0, 60, -25, 0}) step(flicked, Tilt{tilt});
        step(flicked, Wait{});
    }
    CHECK(flicked.hits == steady.hits);
    CHECK(flicked.player.power == steady.player.power);
    CHECK(flicked.player.sanity == steady.player.sanity);

    // A glimpse on high is paid for, though the turn ends on low.
    World glimpse = facing_shadow_at({8, 0}, Light::Low);
    for (const Command& command : std::vector<Command>{Tilt{-60}, BrightenLight{}, Tilt{0}, DimLight{}, Wait{}})
        step(glimpse, command);
    CHECK(glimpse.player.power == glimpse.mode.full_power - glimpse.light_rules(Light::High).power_cost);
}

TEST_CASE("all of classic's beam burns, however it is tilted") {
    CHECK(exposure_after(Tilt{-80}, facing_shadow_at({7, 7}, Light::High, 'S', "classic")) == Exposure::Core);
}

}  // namespace shadowlight::rules
