// Long Night and Endless in the real window.
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

bool has_event(const nlohmann::json& state, const std::string& name) {
    return std::ranges::count(state.at("events").get<std::vector<std::string>>(), name) > 0;
}

void point_at(const RunningGame& game, int x, int y) {
    output_of({"xdotool", "mousemove", "--window", game.window(), std::to_string(x), std::to_string(y)});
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

    point_at(game, 20, 90);  // the player is in the middle
    while (game.state().at("heading") != 270) REQUIRE_FALSE(has_event(game.next_state(), "creature_stirred"));

    RunningGame::tap("d");
    CHECK(game.state_where("x", 3).at("heading") == 270);
    CHECK_FALSE(has_event(game.state(), "creature_stirred"));

    point_at(game, 300, 80);
    while (!has_event(game.state(), "creature_stirred")) game.next_state();
    CHECK(game.state().at("turn") == 2);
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
    CHECK(has_event(game.state_where("turn", 5), "creature_slain"));

    for (const char* key : {"i", "Down", "Return", "i", "space"}) RunningGame::tap(key);
    CHECK(game.state_where("turn", 6).at("pack").at(0).at("item") == "sword");
}

}  // namespace shadowlight
