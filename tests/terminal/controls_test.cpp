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

}  // namespace shadowlight::terminal
