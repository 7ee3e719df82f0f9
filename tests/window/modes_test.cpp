// Long Night and Endless in the real window.
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

bool has_event(const nlohmann::json& state, const std::string& name) {
    return std::ranges::count(state.at("events").get<std::vector<std::string>>(), name) > 0;
}

void move_mouse(int x, int y) {
    output_of({"xdotool", "mousemove_relative", "--", std::to_string(x), std::to_string(y)});
}

}  // namespace

TEST_CASE("in Long Night the mouse aims the beam on the map, steps keep the aim, and a sweep wakes a sleeper") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game({"--mode", "night", "--map", folder.write("hall.cave", "heading: 0\n.......\n..@...Z\n.......\n"),
                      "--size", "320x180"});
    RunningGame::tap("m");
    game.state_where("view", "map");
    RunningGame::tap("space");
    CHECK(game.state_where("turn", 1).at("heading") == 0);  // wherever the pointer was left

    move_mouse(-70, 36);  // the pointer began 36 pixels north of the player
    while (game.state().at("heading") != 270) REQUIRE_FALSE(has_event(game.next_state(), "creature.stirred"));

    RunningGame::tap("d");
    CHECK(game.state_where("x", 3).at("heading") == 270);
    CHECK_FALSE(has_event(game.state(), "creature.stirred"));

    move_mouse(140, -5);
    while (!has_event(game.state(), "creature.stirred")) game.next_state();
    CHECK(game.state().at("turn") == 2);
}

TEST_CASE("on Long Night's map a nudge of the mouse goes on from where keys have aimed") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game({"--mode", "night", "--map", folder.write("hall.cave", "heading: 0\n...\n.@.\n...\n"), "--view",
                      "map", "--size", "320x180"});
    for (int turn = 0; turn < 6; ++turn) RunningGame::tap("l");
    game.state_where("heading", 90);
    // As on a desktop that will not move the real pointer: it is far from the beam.
    output_of({"xdotool", "mousemove", "--window", game.window(), "10", "90"});
    move_mouse(0, 6);
    while (game.state().at("heading") == 90) game.next_state();
    RunningGame::tap("space");
    const int heading = game.state_where("turn", 1).at("heading");
    CHECK(heading > 90);
    CHECK(heading <= 100);
}

TEST_CASE("in Endless a right click shoots, and the inventory puts a defence first") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game({"--mode", "endless", "--map", folder.write("range.cave", "heading: 90\n@gads......2\n"), "--seed",
                      "1", "--size", "320x180"});
    for (int x = 1; x <= 4; ++x) {
        RunningGame::tap("w");
        game.state_where("x", x);
    }
    output_of({"xdotool", "click", "3"});
    CHECK(has_event(game.state_where("turn", 5), "creature.slain"));

    for (const char* key : {"i", "Down", "Return", "i", "space"}) RunningGame::tap(key);
    CHECK(game.state_where("turn", 6).at("pack").at(0).at("item") == "sword");
}

}  // namespace shadowlight
