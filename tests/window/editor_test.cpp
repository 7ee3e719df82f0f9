// The editor in the real window.
#include <fmt/format.h>

#include <sstream>

#include "editor/editing.hpp"
#include "files/file_io.hpp"
#include "levels/room_template.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

constexpr glm::ivec2 kEditorWindow{640, 400};

// The real mouse. An editor of the same size that has no window tells it where things are.
class EditorMouse {
public:
    EditorMouse(const RunningGame& game, editor::Draft draft) : game_(game), twin_({std::move(draft)}, kEditorWindow) {
        output_of(Words{"xdotool"} + move_to({2.0F, 2.0F}) + move_to({4.0F, 4.0F}));
    }

    void take_brush(char sign) const { click(twin_.pixel_of_brush(sign)); }
    void press(editor::Edit button) const { click(twin_.pixel_of_button(button)); }
    void drag(Cell from, Cell to, const std::string& button = "1") const {
        output_of(Words{"xdotool"} + move_to(twin_.pixel_of(from)) + Words{"mousedown", button} +
                  move_to(twin_.pixel_of(to)) + Words{"mouseup", button});
    }

private:
    Words move_to(input::InputVector pixel) const {
        return {"mousemove", "--window", game_.window(), fmt::format("{:.0f}", pixel.x),
                fmt::format("{:.0f}", pixel.y)};
    }
    void click(input::InputVector pixel) const {
        output_of(Words{"xdotool"} + move_to(pixel) + Words{"mousedown", "1", "mouseup", "1"});
    }

    const RunningGame& game_;
    editor::Editing twin_;
};

Words editor_options(const std::filesystem::path& file) {
    return {file, "--size", fmt::format("{}x{}", kEditorWindow.x, kEditorWindow.y)};
}

levels::Rows rows_in(const std::string& text) {
    levels::Rows rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        if (line.find(':') == std::string::npos) rows.push_back(line);
    return rows;
}

// However it has been turned, and whatever has been put on its floor. A plant's walls are bedrock.
bool has_room_like(const levels::Level& plant, const levels::Level& room) {
    const std::vector<Cell> drawn =
        levels::kRoomInside.cells_where([&](Cell cell) { return room.tiles[cell] != levels::Tile::Floor; });
    const auto matches_at = [&](Cell corner, int way) {
        return std::ranges::all_of(drawn, [&](Cell cell) {
            Cell turned = way % 2 == 0 ? cell : Cell{cell.y, cell.x};
            if (way / 2 % 2 == 1) turned.x = levels::kRoomSide - 1 - turned.x;
            if (way / 4 == 1) turned.y = levels::kRoomSide - 1 - turned.y;
            const levels::Tile built = plant.tile_at(corner + turned);
            return built == room.tiles[cell] || (levels::is_rock(built) && levels::is_rock(room.tiles[cell]));
        });
    };
    for (int way = 0; way < 8; ++way)
        if (!plant.tiles.area().cells_where([&](Cell corner) { return matches_at(corner, way); }).empty()) return true;
    return false;
}

}  // namespace

TEST_CASE("a room that is drawn with the mouse and saved is found in a generated level") {
    const VirtualDisplay display;
    const ScratchFolder rooms;
    RunningGame game(editor_options(rooms.path() / "mine.room"), kByTilesAndTurns, "edit");
    const EditorMouse mouse(game, editor::blank_room("works"));
    mouse.take_brush('/');
    mouse.drag({7, 0}, {7, 0});
    mouse.take_brush('%');
    mouse.drag({4, 4}, {10, 4});
    mouse.drag({4, 4}, {4, 10});
    mouse.drag({9, 4}, {9, 4}, "3");
    mouse.take_brush('#');
    mouse.press(editor::Edit::Box);
    mouse.drag({7, 7}, {9, 8});
    mouse.drag({1, 12}, {13, 13});
    mouse.press(editor::Edit::Undo);
    mouse.press(editor::Edit::Save);
    wait_until("the room's file", [&] { return std::filesystem::exists(rooms.path() / "mine.room"); });
    game.photograph("editor");

    const levels::Rows drawn = rows_in(rooms.read("mine.room"));
    CHECK(drawn == levels::Rows{"#######/#######", "#.............#", "#.............#", "#.............#",
                                "#...%%%%%.%...#", "#...%.........#", "#...%.........#", "#...%..###....#",
                                "#...%..###....#", "#...%.........#", "#...%.........#", "#.............#",
                                "#.............#", "#.............#", "###############"});
    const Words print_plant{SHADOWLIGHT_PROGRAM, "map", "--mode", "works", "--seed", "9"};
    const auto plant_of = [](const Words& command) { return levels::level_from_rows(rows_in(output_of(command))); };
    CHECK(has_room_like(plant_of(print_plant + Words{"--rooms", rooms.path()}), levels::draft_from_rows(drawn)));
    CHECK_FALSE(has_room_like(plant_of(print_plant), levels::draft_from_rows(drawn)));
}

TEST_CASE("keys draw a map and play it from the cursor, and quitting asks before it loses them") {
    const VirtualDisplay display;
    const ScratchFolder maps;
    RunningGame game(editor_options(maps.write("mine.cave", "author: Ann\n@####\n")), kByTilesAndTurns, "edit");
    const auto tap_each = [](std::initializer_list<const char*> keys) {
        for (const char* key : keys) RunningGame::tap(key);
    };
    tap_each({"Right", "space", "Right", "space", "F5"});
    CHECK(game.state_where("view", "first-person").at("x") == 2);
    RunningGame::tap("F5");
    game.state_where("view", "editor");

    tap_each({"Escape", "Up", "Return", "Down", "Return"});  // Quit, and then Save
    CHECK(game.process().wait() == 0);
    CHECK(maps.read("mine.cave").ends_with("author: Ann\n@..##\n"));
    CHECK_FALSE(std::filesystem::exists(game.home().path() / "shadowlight/saves"));
}

TEST_CASE("a drawing has its recovery copy unasked, and the last strokes join it when the display is lost") {
    std::optional<VirtualDisplay> display(std::in_place);
    const ScratchFolder maps;
    RunningGame game(editor_options(maps.write("mine.cave", "@####\n")), kByTilesAndTurns, "edit");
    const auto copied_rows = [&] {
        const auto copies = files::list_files(game.home().path() / "shadowlight/unsaved", ".cave");
        return copies.empty() ? levels::Rows{} : rows_in(files::read_text(copies.front(), 1000));
    };
    for (const char* key : {"Right", "space"}) RunningGame::tap(key);
    wait_until("the recovery copy", [&] { return copied_rows() == levels::Rows{"@.###"}; });
    for (const char* key : {"Right", "space", "F5"}) RunningGame::tap(key);
    game.state_where("view", "first-person");
    display.reset();
    CHECK(game.process().wait() == 1);
    CHECK(copied_rows() == levels::Rows{"@..##"});
}

}  // namespace shadowlight
