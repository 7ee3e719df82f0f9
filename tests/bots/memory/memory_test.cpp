#include "bots/memory/memory.hpp"

#include "bots/controller.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {

TEST_CASE("an item is remembered out of sight, and forgotten once its tile is seen bare") {
    rules::World world = world_from_ascii({"...@....b.."}, "normal", {.heading = 90});
    KnownMap map(observation_of(world));
    map.update(observation_of(world));
    world.floor().items.clear();
    world.player.heading = 270;
    map.update(observation_of(world));
    CHECK(map.items().size() == 1);

    world.player.heading = 90;
    map.update(observation_of(world));
    CHECK(map.items().empty());
    CHECK(map.found(rules::Effect::Spare) == 1);
}

TEST_CASE("a level that has been seen has no frontier, until the search is forgotten") {
    const rules::World world = world_from_ascii({".@."});
    KnownMap map(observation_of(world));
    map.update(observation_of(world));
    for (const Cell corner : {Cell{2, 1}, Cell{2, -1}, Cell{-2, 1}, Cell{-2, -1}})
        map.note_felt({world.player.cell + corner, levels::Tile::Rock});
    map.update(observation_of(world));
    CHECK(map.frontier().empty());

    map.forget_searching();
    CHECK(map.frontier().size() == 3);
    CHECK(map.is_open(world.player.cell + Direction::East));
}

TEST_CASE("a creature is placed by ear, and then by eye") {
    rules::World world = world_from_ascii({"S....@.."}, "normal", {.heading = 90});
    Memory memory(observation_of(world));
    memory.update(observation_of(world), world.mode, false);
    REQUIRE(memory.creatures.contacts().size() == 1);
    CHECK(memory.creatures.contacts()[0].certainty == Certainty::Guessed);
    CHECK(memory.creatures.seen_on(world.turn).empty());

    world.player.heading = 270;
    memory.update(observation_of(world), world.mode, false);
    CHECK(memory.creatures.contacts()[0].certainty == Certainty::Exact);
    CHECK(memory.creatures.contacts()[0].cell == world.floor().creatures[0].cell);
    CHECK(memory.creatures.seen_on(world.turn).size() == 1);
}

}  // namespace shadowlight::bots
