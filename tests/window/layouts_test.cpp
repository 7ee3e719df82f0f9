// Other keyboard layouts, and remapped keys, in the real window.
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {

TEST_CASE("on any layout the keys that type < and > take the stairs") {
    // By keycode, as fingers would: 50 is Shift, and 108 AltGr.
    const Words keys = GENERATE(Words{"de", "94", "50+94"}, Words{"us(dvorak)", "50+25", "50+26"},
                                Words{"cz", "108+59", "108+60"}, Words{"ru", "50+59", "50+60"});
    CAPTURE(keys[0]);
    const VirtualDisplay display;
    RunningGame game({"--mode", "depths", "--seed", "3", "--level", "2", "--keymap", "roguelike", "--size", "320x180"});
    output_of({"setxkbmap", keys[0]});
    RunningGame::tap("45");  // north, on to the stair
    game.state_where("y", 15);
    RunningGame::tap(keys[1]);
    CHECK(game.next_state().at("level") == 1);
    RunningGame::tap(keys[2]);
    CHECK(game.next_state().at("level") == 2);
}

TEST_CASE("a key that the system has made Esc pauses, unless the player has bound it by its place") {
    const bool is_bound = GENERATE(false, true);
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game({"--map", folder.write("hall.cave", "...\n.@.\n...\n"), "--seed", "1", "--size", "320x180"},
                     std::string(kByTilesAndTurns) + (is_bound ? "[keys]\nforward = [\"Caps lock\"]\n" : ""));
    output_of({"setxkbmap", "us", "-option", "caps:escape"});
    for (const char* key : {"66", "d", "66", "a"}) RunningGame::tap(key);  // paused, D is no step
    const nlohmann::json& state = game.next_state();
    if (is_bound) {
        CHECK(state.at("y") == 0);
    } else {
        CHECK(state.at("x") == 0);
    }
}

}  // namespace shadowlight
