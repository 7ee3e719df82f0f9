#include "rules/scores.hpp"
#include "rules/test_plant.hpp"

namespace shadowlight::rules {

TEST_CASE("the walker goes straight, and turns at walls and chasms") {
    World world = dim_test_plant({"@.~.W.#"});
    CHECK(track_of(world, 5) == std::vector<Cell>{{5, 0}, {4, 0}, {3, 0}, {4, 0}, {5, 0}});
}

TEST_CASE("a hunting walker holds its course, and at a wall turns toward the player") {
    World world = test_plant({"W..", "...", "...", "...", "...", "..@"});
    CHECK(track_of(world, 4) == std::vector<Cell>{{1, 0}, {2, 0}, {2, 1}, {2, 2}});
}

TEST_CASE("the walker stops beside the player, warns, and strikes") {
    World world = test_plant({"W.@."});
    CHECK(count_of(step(world, Wait{}), CreatureAttacked::Warned) == 1);
    const Events events = wait_for(world, 20);
    CHECK(count_of<PlayerHurt>(events) > 0);
    CHECK(world.player.sanity == 1000 - 5 * count_of<PlayerHurt>(events));
}

TEST_CASE("the flyer does the same over chasms and machines") {
    World world = dim_test_plant({"Y~%.#", ".....", ".....", "@...."});
    CHECK(track_of(world, 5) == std::vector<Cell>{{1, 0}, {2, 0}, {3, 0}, {2, 0}, {1, 0}});
}

TEST_CASE("the bouncer goes diagonally, glances off walls, and comes back out of a corner") {
    World world = dim_test_plant({".....~~@", ".....~~.", ".O...~~."});
    CHECK(track_of(world, 6) == std::vector<Cell>{{2, 1}, {3, 0}, {4, 1}, {3, 2}, {2, 1}, {1, 0}});
    World cornered = dim_test_plant({"..~~@", "O.~~."});
    CHECK(track_of(cornered, 3) == std::vector<Cell>{{1, 0}, {0, 1}, {1, 0}});
}

TEST_CASE("the archer shoots a player who stays in its line, over what is low") {
    World world = test_plant({"@.~%.A", "......"});
    CHECK(count_of(step(world, Wait{}), CreatureAttacked::Warned) == 1);
    CHECK(beast(world).course == Direction::West);
    SECTION("who stays") { CHECK(count_of(step(world, Wait{}), CreatureAttacked::Shot) == 1); }
    SECTION("but not one who steps aside") {
        CHECK(count_of(step(world, stride(Direction::South)), CreatureAttacked::Shot) == 0);
    }
}

TEST_CASE("the archer is harmless to touch, on a diagonal, and behind a wall") {
    World world =
        test_plant(GENERATE(levels::Rows{"@A"}, levels::Rows{"@.~", ".~~", "~~A"}, levels::Rows{"@.#~A", "...~~"}));
    CHECK(count_of(wait_for(world, 20), CreatureAttacked::Warned) == 0);
    CHECK(world.player.sanity == 1000);
}

TEST_CASE("the foreman moves only in the dark") {
    World world = test_plant({"@......M"});
    CHECK(count_of(wait_for(world, 30), CreatureLit::Held) == 1);
    CHECK(beast(world).cell == Cell{7, 0});
    step(world, Look{180});
    SECTION("with the beam turned away, he comes") { CHECK(track_of(world, 2).back() == Cell{5, 0}); }
    SECTION("a flare holds him") {
        world.floor().flares.push_back({{6, 0}, 2, 10});
        CHECK(track_of(world, 5).back() == Cell{7, 0});
    }
    SECTION("and so do lamps") {
        world.floor().level.plant_rooms.at(0).powered = true;
        CHECK(track_of(world, 5).back() == Cell{7, 0});
    }
}

TEST_CASE("the foreman's strike drains the battery, but never below empty") {
    World world = test_plant({"M@."});
    world.player.power = world.kind_of(beast(world)).drains + 1;
    const std::vector<LightChanged> drains = all_of_kind(wait_for(world, 40), LightChanged::Drained);
    REQUIRE(drains.size() == 2);
    CHECK(drains[1].amount == 1);
    CHECK(world.player.power == 0);
}

TEST_CASE("each kill scores one, and leaves one of the creature's drops") {
    World world = test_plant({std::string("@") + GENERATE('W', 'Y', 'A', 'O', 'M')}, GENERATE(1, 2));
    const std::vector<std::string> drops = world.kind_of(beast(world)).drops;
    while (!world.floor().creatures.empty() && world.turn < 50) step(world, Strike{});
    CHECK(points_of(world) == 1);
    REQUIRE(world.floor().items.size() == 1);
    CHECK(std::ranges::count(drops, world.kind_of(world.floor().items[0].item).name) > 0);
}

}  // namespace shadowlight::rules
