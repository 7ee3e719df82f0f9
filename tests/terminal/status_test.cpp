#include "support/catch.hpp"
#include "support/own_mode.hpp"
#include "terminal/text_game.hpp"

namespace shadowlight::terminal {

TEST_CASE("the status lines follow the mode's list of widgets") {
    rules::World world = own_world(R"(hud = ["kills", "score", "light"])");
    world.mode.name = "night";  // for a story
    TextGame game(world);
    CHECK(game.shows("\nKills 0  Light high 80/80"));
    CHECK(game.shows("\nScore 0, +0 at stake"));
    CHECK_FALSE(game.shows("Sanity"));
    CHECK_FALSE(game.shows("Facing"));
}

}  // namespace shadowlight::terminal
