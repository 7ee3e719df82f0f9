#include "session/save_slot.hpp"
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

nlohmann::json hash_printed_by(const Words& arguments) {
    return nlohmann::json::parse(output_of(Words{SHADOWLIGHT_PROGRAM} + arguments)).at("hash");
}

}  // namespace

TEST_CASE("a game with bumps, looks, cancelled menus and map toggles is saved on SIGTERM, and replays to its hash") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::filesystem::path save = folder.path() / "game.save";
    const std::filesystem::path record = folder.path() / "game.replay";
    RunningGame game({"--map", folder.write("room.cave", "#####\n#..S#\n#@#.#\n#####\n"), "--seed", "1", "--size",
                      "320x180", "--save", save, "--record", record});
    RunningGame::tap("a");
    CHECK(game.next_state().at("events").at(0) == "player.blocked");
    for (const char* key : {"Escape", "Escape", "m", "w"}) RunningGame::tap(key);
    game.state_where("y", 1);
    for (const char* key : {"m", "e", "f"}) RunningGame::tap(key);
    const nlohmann::json hash = game.state_where("light", "off").at("hash");
    CHECK(game.process().stop() == 0);

    const std::filesystem::path data = game.home().path() / "shadowlight";
    const session::SaveSlot slot(data, session::SaveSlot::names_in(data).at(0));
    for (const auto& file : {save, slot.save_path()}) CHECK(hash_printed_by({"simulate", "--load", file}) == hash);
    for (const auto& file : {record, slot.replay_path()}) CHECK(hash_printed_by({"replay", file, "--verify"}) == hash);

    RunningGame watched({record, "--size", "320x180"}, "", "replay");
    RunningGame::tap("Right");
    RunningGame::tap("m");
    watched.state_where("view", "map");
    watched.state_where("hash", hash);
    CHECK(watched.process().stop() == 0);
    CHECK(session::SaveSlot::names_in(watched.home().path() / "shadowlight").empty());
}

TEST_CASE("leaving from the title, with no game played, writes nothing over the file that --save names") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::string earlier = "shadowlight save 1 of an earlier game";
    RunningGame game({"--size", "160x90", "--save", folder.write("game.save", earlier)});
    CHECK(game.process().stop() == 0);
    CHECK(folder.read("game.save") == earlier);
}

TEST_CASE("a game is saved when its display is lost") {
    std::optional<VirtualDisplay> display(std::in_place);
    RunningGame game({"--seed", "1", "--size", "160x90"});
    RunningGame::tap("space");
    const nlohmann::json hash = game.state_where("turn", 1).at("hash");
    display.reset();
    CHECK(game.process().wait() == 1);
    const std::filesystem::path data = game.home().path() / "shadowlight";
    CHECK(hash_printed_by({"simulate", "--load",
                           session::SaveSlot(data, session::SaveSlot::names_in(data).at(0)).save_path()}) == hash);
}

}  // namespace shadowlight
