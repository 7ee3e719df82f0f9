#include "rules/light/beam.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "terminal/text_game.hpp"

namespace shadowlight::terminal {

TEST_CASE("at a terminal, single keys leap, strike and throw, and a prefix sprints") {
    TextGame game(works_from_ascii({"@~~r...;...."}));
    game.type(U" '");
    CHECK(game.world.player.cell.x == 3);
    CHECK(game.shows("Sprint which way?"));
    game.type(U"d=g");
    CHECK(game.world.player.cell.x == 6);
    CHECK(game.world.level().tile_at({7, 0}) == levels::Tile::Floor);
    CHECK(game.world.turn == 5);
}

TEST_CASE("at a terminal, one key lowers the lamp and raises it, and the core of high has its own letter") {
    TextGame game(world_from_ascii({"@......."}, "normal", {.light = rules::Light::High, .heading = 90}));
    CHECK(game.shows(";;;;"));
    game.type(U"n");
    CHECK(game.world.player.tilt == rules::kLoweredTilt);
    CHECK_FALSE(game.shows(";;"));
    game.type(U"n");
    CHECK(game.world.player.tilt == 0);
    CHECK(game.world.turn == 0);
}

}  // namespace shadowlight::terminal
