// The moves of The Works in the real window.
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

// A leap on to rivets, a sprint up to a seam, and room to throw.
Words assault_course(const ScratchFolder& folder) {
    const std::string map = "mode: works\nscenery: plant\nheading: 90\n@~~r...;....\n";
    return {"--mode", "works", "--map", folder.write("course.cave", map), "--size", "320x180"};
}

const nlohmann::json& state_after(RunningGame& game, const std::string& event) {
    while (std::ranges::count(game.state().at("events").get<std::vector<std::string>>(), event) == 0) game.next_state();
    return game.state();
}

}  // namespace

TEST_CASE("in The Works the keys and the mouse leap, sprint, strike and throw") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game(assault_course(folder));
    RunningGame::tap("space");
    CHECK(state_after(game, "player.leapt").at("x") == 3);
    RunningGame::tap("shift+w");
    CHECK(state_after(game, "player.sprinted").at("x") == 6);
    output_of({"xdotool", "click", "1"});
    CHECK(state_after(game, "fixture.changed").at("turn") == 4);
    output_of({"xdotool", "click", "3"});
    CHECK(state_after(game, "missile.fired").at("turn") == 5);
}

TEST_CASE("in The Works a pad leaps, sprints, strikes and throws") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game(assault_course(folder), kByTilesAndTurns, "play",
                     {"LD_PRELOAD=" SHADOWLIGHT_MOCK_PAD, "MOCK_PAD=" + (folder.path() / "pad").string()});
    // In one stroke, so that the game never reads half of it.
    const auto hold = [&](const std::string& controls) {
        std::filesystem::rename(folder.write("next", controls), folder.path() / "pad");
    };
    hold("button 0");  // A
    CHECK(state_after(game, "player.leapt").at("x") == 3);
    hold("button 9 push -1");  // the left stick, pressed and forward
    CHECK(state_after(game, "player.sprinted").at("x") == 6);
    hold("trigger 5");  // the right
    CHECK(state_after(game, "player.swung").at("turn") == 4);
    hold("trigger 4");
    CHECK(state_after(game, "missile.fired").at("turn") == 5);
}

}  // namespace shadowlight
