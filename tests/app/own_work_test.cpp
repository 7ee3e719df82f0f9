// The player's maps and rooms: their files, and the games that are made of them.
#include "app/own_work.hpp"
#include "files/cave_file.hpp"

#include "app/catalogue.hpp"
#include "app/command_line.hpp"
#include "app/draft_shelf.hpp"
#include "app/new_game.hpp"
#include "files/file_error.hpp"
#include "run/replay_cursor.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"
#include "ui/menus/game_rows.hpp"

namespace shadowlight {
namespace {

Draft own_test_room() {
    Draft room = blank_room("works");
    room.details.title = "My own";
    room.signs[{7, 0}] = '/';
    return room;
}

bool has_own_test_room(const World& world) { return std::ranges::count(world.level().bays, "My own", &Bay::title) > 0; }

struct OwnFolder {
    ScratchFolder folder;
    DraftShelf shelf{folder.path()};
    OwnWork work{folder.path()};
    Settings settings;
    Lobby lobby{settings, read_catalogue(SHADOWLIGHT_DATA_DIR).offers};
};

}  // namespace

TEST_CASE("a draft is written back with the headers that the game does not know, and need not be finished") {
    OwnFolder own;
    const auto file = own.folder.write("old.cave", "Author: Ann\r\ntitle: Sump\r\nX-Date: 1: May\r\n#.\r\n#\r\n");
    FiledDraft filed = own.shelf.read(file);
    filed.draft.signs[{1, 1}] = 'b';
    own.shelf.write(filed.file.value(), filed.draft);
    CHECK(own.folder.read("old.cave") ==
          "version: 1\ntitle: Sump\nscenery: dripstone\nheading: 0\nAuthor: Ann\nX-Date: 1: May\n#.\n#b\n");
    CHECK(own.shelf.read(file).draft == filed.draft);
}

TEST_CASE("a missing file begins a draft, a broken one is refused, and another game's map is not written over") {
    OwnFolder own;
    CHECK(own.shelf.read_or_begin(own.folder.path() / "new.ROOM").draft.kind == DraftKind::Room);
    CHECK(own.shelf.read_or_begin(own.folder.path() / "new.cave").draft == blank_map());
    CHECK(own.shelf.read_or_begin(own.folder.write("touched.cave", "")).draft == blank_map());
    check_refusal<FileError>([&] { own.shelf.read_or_begin(own.folder.write("bad.cave", "@.\n.@\n")); }, "line 2");
    CHECK_FALSE(own.shelf.read(own.folder.write("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n")).file);
    check_refusal<FileError>([&] { own.shelf.write(own.folder.path() / "no/such/a.cave", blank_map()); }, "written");
}

TEST_CASE("a recovery copy outlasts its editor, stays out of the game, and comes back with its file") {
    OwnFolder own;
    const FiledDraft filed{own_test_room(), own.folder.path() / "rooms/mine.room", 42};
    {
        DraftShelf earlier(own.folder.path());
        earlier.keep_recovery_copy(filed);
        CHECK(std::filesystem::exists(earlier.finish_recovery_copy().value()));
        CHECK(own.shelf.recoverable().empty());
    }
    own.work.survey(own.lobby);
    CHECK(own.lobby.own_room_count == 0);

    const std::filesystem::path copy = own.shelf.recoverable().at(0);
    const FiledDraft back = own.shelf.recover(copy);
    CHECK(back.draft == filed.draft);
    CHECK(back.file == filed.file);
    CHECK(back.version == 42);
    check_refusal<FileError>([&] { DraftShelf(own.folder.path()).recover(copy); }, "is open in another editor");
    own.shelf.drop_recovery_copy();
    CHECK(std::filesystem::is_empty(copy.parent_path()));
}

TEST_CASE("a recovery copy that cannot be written is told of once") {
    OwnFolder own;
    own.folder.write("unsaved", "a file in the folder's place");
    own.shelf.keep_recovery_copy({blank_map()});
    check_refusal<FileError>([&] { own.shelf.finish_recovery_copy(); }, "could not be kept");
    CHECK(own.shelf.take_notice());
    CHECK_FALSE(own.shelf.take_notice());
}

TEST_CASE("the editor writes back all that a map held") {
    OwnFolder own;
    const std::string mode = GENERATE("escape", "endless", "depths", "works");
    const std::string text = format_cave(whole_map({.mode = mode, .seed = 5}));
    const std::filesystem::path file = own.folder.write("a.cave", text);
    own.shelf.write(own.folder.path() / "b.cave", own.shelf.read(file).draft);
    CHECK(own.folder.read("b.cave") == text);
}

TEST_CASE("the player's maps are offered in the modes that they suit, and a bad file is told of once") {
    OwnFolder own;
    const auto pit = own.folder.write("maps/pit.cave", "title: The pit\n@~.{\n");
    own.folder.write("maps/spoilt.cave", "...\n");
    own.folder.write("rooms/spoilt.room", "###\n");
    own.work.survey(own.lobby);
    own.work.survey(own.lobby);
    CHECK(own.work.take_notices().size() == 2);
    REQUIRE(own.lobby.own_maps.size() == 1);

    NewGame& game = own.lobby.next;
    std::get<Choice>(map_row(own.lobby, game).widget).step(1);
    CHECK(std::get<Choice>(map_row(own.lobby, game).widget).value == "The pit");
    const Run run = new_players_run(own.work.options_of(game, {}, own.lobby));
    CHECK(run.world().mode.name == "works");
    CHECK(run.world().level().title == "The pit");
    CHECK_FALSE(run.is_ranked());

    std::get<Choice>(mode_row(own.lobby, game).widget).step(1);
    CHECK(game.map.empty());
}

TEST_CASE("the player's rooms join a plant, but not today's, and keep it out of the scores") {
    OwnFolder own;
    NewGame game{.mode = "works", .difficulty = "normal", .seed = 5};
    const auto begin = [&] { return new_players_run(own.work.options_of(game, {}, own.lobby)); };
    CHECK(begin().is_ranked());
    own.shelf.write(own.shelf.place_for("mine", DraftKind::Room), own_test_room());
    const Run with_room = begin();
    CHECK(has_own_test_room(with_room.world()));
    CHECK_FALSE(with_room.is_ranked());

    own.lobby.wants_own_rooms = false;
    CHECK_FALSE(has_own_test_room(begin().world()));
    own.lobby.wants_own_rooms = game.is_todays = true;
    CHECK(begin().is_ranked());
    CHECK_FALSE(own.work.with_rooms({.mode = "escape"}).rooms);
}

TEST_CASE("a save and a replay made with the player's files open without them") {
    OwnFolder own;
    own.shelf.write(own.shelf.place_for("mine", DraftKind::Room), own_test_room());
    const auto map = own.folder.write("maps/pit.cave", "@...^\n");
    std::vector<Run> runs{new_run(own.work.with_rooms({.mode = "works", .seed = 5})), new_run({.map = map})};
    CHECK(has_own_test_room(runs[0].world()));
    for (const char* folder : {"rooms", "maps"}) std::filesystem::remove_all(own.folder.path() / folder);

    const KeepOptions keep{own.folder.path() / "game.save", own.folder.path() / "game.replay"};
    for (Run& run : runs) {
        play_keys(run, "d.");
        keep_as_asked(run.snapshot(), keep);
        CHECK(rows_of(new_run({.load = keep.save}).world().level()) == rows_of(run.world().level()));
        const World replayed = verify_replay(read_replay(*keep.record), *keep.record).world;
        CHECK(rows_of(replayed.level()) == rows_of(run.world().level()));
        CHECK(replayed.turn == run.world().turn);
    }
}

TEST_CASE("edit takes a file, and --rooms a folder for a mode that has a plant") {
    CHECK(std::get<EditOptions>(parse_command_line({"edit", "a.room"})).file == "a.room");
    CHECK_FALSE(std::get<EditOptions>(parse_command_line({"edit"})).file);
    const GameOptions game = std::get<MapOptions>(parse_command_line({"map", "--rooms", "nowhere"})).game;
    check_refusal<UsageError>([&] { chosen_map(game); }, "--mode works");
    check_refusal<FileError>([&] { chosen_map({.mode = "works", .rooms = game.rooms}); }, "not a folder");
}

}  // namespace shadowlight
