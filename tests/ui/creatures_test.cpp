#include <set>

#include "support/catch.hpp"
#include "ui/bestiary.hpp"
#include "ui/hud/event_words.hpp"
#include "ui/rehearsal.hpp"

namespace shadowlight {

TEST_CASE("each kind has its own sign, and is named when it warns, strikes and kills") {
    Rehearsal game;
    game.begin().world.over = Ending::Dead;
    std::set<Portrait::Sketch> signs;
    for (int kind = 0; kind < std::ssize(game.world.mode.creatures); ++kind) {
        const CreatureKind& data = game.world.mode.creatures[kind];
        CHECK(signs.insert(portrait_of(data).awake).second);
        const Creature creature{.kind = kind};
        for (const Event& event : Events{CreatureWarned{creature}, CreatureStruck{creature, 5}})
            CHECK(words_for(event, game.world, {}).value().text.find(data.name) != std::string::npos);
        game.world.killer = kind;
        CHECK(game.shows(data.name));
    }
}

TEST_CASE("a creature that notices the player is named only if it is in sight") {
    Rehearsal facing(world_from_ascii({"T", ".", ".", ".", ".", ".", "@"}));
    facing.begin().play(Wait{});
    CHECK(facing.shows("The stalker has seen you"));

    Rehearsal turned_away(world_from_ascii({"@", ".", ".", ".", ".", ".", "T"}));
    turned_away.begin().play(Wait{});
    CHECK(turned_away.shows("Something knows"));
}

TEST_CASE("a death with no killer is put down to the dark, or to a dead battery") {
    Rehearsal game;
    game.begin().world.over = Ending::Dead;
    game.world.player.light = Light::Off;
    CHECK(game.shows("while your light was off"));
    game.world.player.power = 0;
    CHECK(game.shows("Your battery died"));
}

TEST_CASE("digging is spoken of only when it is near") {
    const World world = world_from_ascii({"@."});
    CHECK(words_for(RockDug{{}, world.player.cell + Cell{3, 0}}, world, {}).value().text ==
          "Rock gives way on your right!");
    CHECK_FALSE(words_for(RockDug{{}, world.player.cell + Cell{40, 0}}, world, {}));
}

TEST_CASE("the legend names a kind only once it has been seen") {
    Rehearsal game(world_from_ascii({"@.....Z"}));
    CHECK_FALSE(game.begin(View::Map).shows("sleeper, asleep"));
    game.play(Look{90});
    game.play(Look{180});
    CHECK(game.shows("sleeper, asleep"));
    CHECK(game.shows("sleeper, awake"));
    CHECK_FALSE(game.shows("stalker"));
}

TEST_CASE("rock that is dug away is floor on the map") {
    Rehearsal dug(world_from_ascii({"@#."}));
    Rehearsal open(world_from_ascii({"@.."}));
    for (Rehearsal* game : {&dug, &open}) std::ranges::fill(game->world.floor().remembered.values(), 1);
    const std::vector<Point> goal = shapes_of(open.begin(View::Map).draw());
    CHECK((shapes_of(dug.begin(View::Map).draw()) != goal));
    dug.world.floor().level.tiles[dug.world.player.cell + Direction::East] = Tile::Floor;
    CHECK((shapes_of(dug.draw()) == goal));
}

}  // namespace shadowlight
