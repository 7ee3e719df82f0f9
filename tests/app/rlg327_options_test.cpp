#include "app/cli/rlg327_options.hpp"

#include <cstdlib>
#include <set>

#include "app/cli/command_line.hpp"
#include "app/commands/commands.hpp"
#include "app/new_game.hpp"
#include "audio/voices.hpp"
#include "files/file_io.hpp"
#include "files/import/description_file.hpp"
#include "files/schema/hash.hpp"
#include "levels/exits.hpp"
#include "scene/creatures/creature_model.hpp"
#include "support/descriptions.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::app {
namespace {

PlayOptions play_asked_by(std::vector<std::string> arguments) {
    return std::get<PlayOptions>(parse_command_line(std::move(arguments)));
}

rules::World world_asked_by(std::vector<std::string> arguments) {
    return new_game(play_asked_by(std::move(arguments)).game);
}

// As a player would: begins the game, plays `keys`, and leaves.
rules::World play_and_leave(std::vector<std::string> arguments, std::string_view keys = "") {
    const PlayOptions options = play_asked_by(std::move(arguments));
    session::Session run = new_player_session(options.game);
    CHECK_FALSE(run.is_ranked());
    play_keys(run, keys);
    write_save_and_replay(run.snapshot(), options.keep);
    return run.world();
}

std::string dungeon_drawn_as(const ScratchFolder& folder, const std::string& rows) {
    const auto path = folder.path() / "drawn.rlg327";
    run_map({.game = {.map = folder.write("drawn.cave", rows)}, .out = path});
    return path.string();
}

auto bosses_on(const rules::World& world, const rules::Floor& floor) {
    return std::ranges::count_if(floor.creatures,
                                 [&](const rules::Creature& each) { return world.kind_of(each).boss; });
}

}  // namespace

TEST_CASE("--monsters, --objects and --nummon imply Depths, stock it, and hold for later games") {
    const ScratchFolder folder;
    const PlayOptions options =
        play_asked_by({"--monsters", folder.write("m", monsters_heading + verger_entry).string(), "--objects",
                       folder.write("o", objects_heading + censer_entry).string(), "--nummon", "3"});
    CHECK(options.skip_title);
    CHECK_FALSE(may_enter_scores(options.game));
    const rules::World world = new_game(for_later_games(options.game));
    REQUIRE(world.floor().creatures.size() == 3);
    CHECK(world.kind_of(world.floor().creatures.front()).name == "the verger");
    CHECK(world.kind_of(world.floor().creatures.front()).shape() == "brother");
    CHECK(world.kind_of(world.floor().items.back().item).name == "a censer");
    CHECK(bosses_on(world, world.floors.back()) == 1);
}

TEST_CASE("with --nummon 0 only the boss is left") {
    const rules::World world = world_asked_by({"--nummon", "0"});
    CHECK(world.floor().creatures.empty());
    CHECK(bosses_on(world, world.floors.back()) == 1);
}

TEST_CASE("RLG327's options are refused where they can have no meaning") {
    check_refusal<UsageError>([] { world_asked_by({"--nummon", "1001"}); }, "from 0 to 1000");
    check_refusal<UsageError>([] { world_asked_by({"--nummon", "3", "--mode", "night"}); }, "not for the mode night");
    check_refusal<UsageError>([] { world_asked_by({"--load", "./a.rlg327", "--level", "2"}); }, "--level excludes");
    check_refusal<UsageError>([] { world_asked_by({"--load", "a.save", "--seed", "2"}); }, "--seed excludes");
}

TEST_CASE("a creature is cast by how it moves, its bulk, its mind and its colour") {
    std::set<std::string> shapes;
    for (unsigned bits = 0; bits < 1U << 11U; ++bits) {
        const auto bit = [&](unsigned place) { return (bits >> place & 1U) != 0; };
        rules::CreatureKind kind{.traits = {bit(0), bit(1), bit(2), bit(3)},
                                 .speed = {bit(6) ? 5 : 20},
                                 .passes_rock = bit(4),
                                 .health = {bit(5) ? 10 : 900},
                                 .boss = bit(7),
                                 .colours = {static_cast<rules::Hue>(bits >> 8U)}};
        files::assign_shape_and_voice(kind);
        REQUIRE(std::ranges::count(scene::creature_shapes(), kind.shape()) == 1);
        REQUIRE(std::ranges::count(audio::voices().names(), kind.voice()) == 1);
        REQUIRE((kind.shape() == "abbot") == kind.boss);
        shapes.emplace(kind.shape());
    }
    CHECK(shapes.size() >= 14);
}

TEST_CASE("a loaded dungeon is the first floor of Depths, and gets a stair down") {
    const ScratchFolder folder;
    const std::string dungeon = dungeon_drawn_as(folder, "######\n#@^..#\n#####.\n#v####");
    const rules::World world = play_and_leave({"--load", dungeon, "--nummon", "0", "--save", dungeon + ".kept"});
    CHECK(world.floors.size() > 1);
    CHECK(world.level().scenery == levels::Scenery::Crypt);
    CHECK(world.player.cell == Cell{1, 1});
    CHECK(levels::find_tiles(world.level(), levels::Tile::Hatch) == std::vector<Cell>{{5, 2}, {1, 3}});
    CHECK(world.mode.stocking.creatures.most > 0);
}

TEST_CASE("a dungeon's start is moved if it is walled in") {
    const ScratchFolder folder;
    CHECK(world_asked_by({"--load", dungeon_drawn_as(folder, "#\n#@#...")}).player.cell.x > 2);
    check_refusal<files::FileError>([&] { world_asked_by({"--load", dungeon_drawn_as(folder, "@")}); }, "has no room");
}

TEST_CASE("a map in Depths has one boss, whatever else it has") {
    const ScratchFolder folder;
    const std::string monsters = folder.write("m", monsters_heading + verger_entry).string();
    for (const std::string rows : {"@....", "@..M.", "@.A.M"}) {
        const rules::World world =
            world_asked_by({"--monsters", monsters, "--map", folder.write("a.cave", rows).string()});
        CHECK(world.floors.size() == 1);
        CHECK(bosses_on(world, world.floor()) == 1);
    }
}

TEST_CASE("loading and saving one dungeon begins a game, and then goes on with it in full") {
    const ScratchFolder folder;
    const std::string dungeon = (folder.path() / "mine.rlg327").string();
    check_refusal<files::FileError>([&] { world_asked_by({"--load", dungeon}); }, "cannot be opened");
    const rules::World left = play_and_leave({"--load", dungeon, "--save", dungeon, "--seed", "1"}, "s..");
    CHECK(folder.read("mine.rlg327").starts_with("RLG327-S2019"));
    CHECK(files::read_map(dungeon).level.tiles == left.level().tiles);
    CHECK(files::hash_of(play_and_leave({"--load", dungeon, "--save", dungeon})) == files::hash_of(left));
    CHECK(left.turn > 0);
}

TEST_CASE("a full game that no longer matches its dungeon is not resumed, and is not lost") {
    const ScratchFolder folder;
    const std::string dungeon = (folder.path() / "drawn.rlg327").string();
    const rules::World first = play_and_leave({"--save", dungeon, "--seed", "1"}, "..");
    dungeon_drawn_as(folder, "#\n#@...");
    const std::string drawn = folder.read("drawn.rlg327");
    CHECK(play_and_leave({"--load", dungeon, "--save", dungeon}).turn == 0);
    CHECK(folder.read("drawn.rlg327.backup") == drawn);
    CHECK(files::read_save(dungeon + '.' + files::to_hex(files::hash_of(first)) + ".save").world.turn == first.turn);

    folder.write("drawn.rlg327.save", "spoilt");
    CHECK_FALSE(files::read_floor_save(dungeon).game);
    folder.write("drawn.rlg327.save", "shadowlight save 99\n");
    CHECK_THROWS_AS(files::read_floor_save(dungeon), files::NewerFileError);
}

TEST_CASE("a bare dungeon name that is not in the current folder is in the home folder's") {
    CHECK(resolve_save_path("absent.save") == "absent.save");
    CHECK(resolve_save_path("./absent.rlg327") == "./absent.rlg327");
    const char* home = std::getenv("HOME");
    const auto folder = home == nullptr ? "" : std::filesystem::path(home) / ".rlg327";
    CHECK(resolve_save_path("absent.RLG327") == folder / "absent.RLG327");
}

}  // namespace shadowlight::app
