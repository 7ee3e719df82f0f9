// The roguelike keymap in the real window, where Shift is a key of its own.
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {

TEST_CASE("the roguelike keymap steps by the compass, and tells a shifted key from the plain one") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game({"--mode", "depths", "--keymap", "roguelike", "--map",
                      folder.write("cell.cave", "@..BBA\n...BBB\n"), "--seed", "1", "--size", "320x180"});
    RunningGame::tap("n");
    CHECK(game.state_where("turn", 1).at("y") == 1);

    RunningGame::tap("greater");  // there is no stair here, and it must not be taken for a wait
    CHECK(game.next_state().at("turn") == 1);

    for (const char* key : {"L", "Escape", "h"}) RunningGame::tap(key);  // nor this for a step east
    CHECK(game.state_where("turn", 2).at("x") == 0);
}

}  // namespace shadowlight
