// Real X events into the real window.
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

// A small window on a long passage. The player starts at (1, 40), facing north.
struct PassageGame {
    static std::string passage() {
        std::string rows = "###\n";
        for (int row = 1; row < 40; ++row) rows += "#.#\n";
        return rows + "#@#\n###\n";
    }

    VirtualDisplay display;
    ScratchFolder folder;
    RunningGame game{{"--map", folder.write("passage.cave", passage()), "--seed", "1", "--size", "320x180"}};
};

void xdotool(const Words& arguments) { output_of(Words{"xdotool"} + arguments); }

}  // namespace

TEST_CASE_METHOD(PassageGame, "the mouse turns the player, and its wheel works the light") {
    xdotool({"click", "5"});
    CHECK(game.next_state().at("light") == "low");
    xdotool({"mousemove_relative", "300", "0"});
    CHECK(game.next_state().at("heading") == 30);
    CHECK(game.state().at("turn") == 0);
}

TEST_CASE_METHOD(PassageGame, "a held key walks until it is let go") {
    xdotool({"keydown", "w"});
    game.state_where("y", 36);
    xdotool({"keyup", "w", "key", "f"});
    const int stopped_at = game.state_where("light", "off").at("y");
    xdotool({"key", "space"});
    CHECK(game.next_state().at("y") == stopped_at);
}

TEST_CASE_METHOD(PassageGame, "on AZERTY the keys keep their places") {
    output_of({"setxkbmap", "fr"});
    xdotool({"key", "z"});
    CHECK(game.next_state().at("y") == 39);
    xdotool({"key", "a"});
    CHECK(game.next_state().at("heading") == 315);
}

TEST_CASE_METHOD(PassageGame, "on AZERTY the key of é can be bound, and is kept by its place") {
    output_of({"setxkbmap", "fr"});
    // Settings, Keys, the first place of the first action; then back to the game.
    for (const char* key : {"Escape", "Down", "Down", "Down", "Return", "Up", "Up", "Return", "Down", "Return",
                            "eacute", "Escape", "Escape", "Escape", "eacute"})
        RunningGame::tap(key);
    CHECK(game.next_state().at("y") == 39);
    CHECK(game.home().read("shadowlight/settings.toml").find(R"(forward = ["2", "Up"])") != std::string::npos);
}

TEST_CASE_METHOD(PassageGame, "fullscreen comes and goes at once") {
    const auto is_small = [&] {
        return output_of({"xdotool", "getwindowgeometry", game.window()}).find("320x180") != std::string::npos;
    };
    for (const char* key : {"Escape", "Down", "Down", "Down", "Return", "Down", "Return", "Down", "Down", "Return"})
        RunningGame::tap(key);
    wait_until("fullscreen", [&] { return !is_small(); });
    RunningGame::tap("Return");
    wait_until("the window", is_small);
    CHECK(game.process().stop() == 0);
}

TEST_CASE_METHOD(PassageGame, "losing the focus pauses the game and frees the pointer, and the view keeps still") {
    const std::string root = output_of({"xdotool", "search", "--maxdepth", "0", "--name", ""});
    xdotool({"keydown", "w"});
    game.state_where("y", 38);
    xdotool({"windowfocus", root.substr(0, root.find('\n'))});
    game.await_still_picture();
    while (game.has_next_state()) game.next_state();

    xdotool({"keyup", "w", "mousemove", "1000", "600"});
    CHECK(output_of({"xdotool", "getmouselocation"}).starts_with("x:1000 y:600"));
    const int paused_at = game.state().at("y");
    xdotool({"windowfocus", "--sync", game.window(), "key", "f", "key", "Escape", "key", "space"});
    CHECK(game.next_state().at("y") == paused_at);
    CHECK(game.state().at("light") == "high");  // F was pressed in the pause menu
    xdotool({"key", "space"});
    CHECK(game.next_state().at("heading") == 0);
}

TEST_CASE_METHOD(PassageGame, "play goes on in a window of any shape") {
    int y = 40;
    for (const Words& size : {Words{"1", "1"}, {"800", "1"}, {"1260", "270"}, {"200", "700"}}) {
        xdotool(Words{"windowsize", "--sync", game.window()} + size);
        xdotool({"key", "Escape", "key", "Escape", "key", "m", "key", "w"});
        CHECK(game.state_where("y", --y).at("view") == "map");
        xdotool({"key", "m"});
        game.state_where("view", "first-person");
    }
    CHECK(game.process().stop() == 0);
}

TEST_CASE("a bad setting is reported, the game plays, and a brightness set in its menu is kept") {
    const VirtualDisplay display;
    RunningGame game({"--size", "320x180"}, "[picture]\nvsync = perhaps\n");
    for (const char* key :
         {"Up", "Up", "Up", "Up", "space", "space", "Right", "Escape", "Escape", "Down", "Down", "space"})
        RunningGame::tap(key);
    wait_until("Quit", [&] { return !game.process().is_running(); });
    CHECK(game.process().wait() == 0);
    CHECK(game.home().read("log").find("line 2: vsync must be true or false") != std::string::npos);
    CHECK(game.home().read("shadowlight/settings.toml") == "[picture]\nbrightness = 1.1\nvsync = perhaps\n");
}

}  // namespace shadowlight
