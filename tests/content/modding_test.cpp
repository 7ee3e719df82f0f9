// What docs/modding.md promises.
#include "files/file_io.hpp"
#include "files/map_file.hpp"
#include "support/catch.hpp"
#include "support/descriptions.hpp"
#include "support/mods_folder.hpp"
#include "support/refusal.hpp"
#include "support/worlds.hpp"

namespace shadowlight::content {
namespace {

constexpr auto kOwnShapes = std::to_array<std::string_view>({"hound", "tonic"});

// A mode of the player's, with one map.
rules::Mode read_mod(const std::string& toml, const std::string& cave = "@.^") {
    const ModsFolder mods;
    mods.write("maps/pit.cave", cave);
    return mods.read_mode(toml, "normal", {kOwnShapes, kOwnShapes, kOwnShapes});
}

std::string shipped_endless() { return shipped_mode_text("endless"); }

// The manual's block of code that begins with `first_words`, as it is printed.
std::string example_beginning(const std::string& first_words) {
    const std::string page = files::read_text(SHADOWLIGHT_TESTS_DIR "/../docs/modding.md", 100'000);
    const std::size_t start = page.find("\n" + first_words, page.find("```"));
    REQUIRE(start != std::string::npos);
    return page.substr(start + 1, page.find("```", start) - start - 1);
}

// `addition` goes at the end of Endless, and the mistake is on its line numbered `line`.
void check_addition_refused(const std::string& addition, int line, const std::string& words) {
    const auto at = std::ranges::count(shipped_endless(), '\n') + line;
    check_refusal<files::FileError>([&] { read_mod(shipped_endless() + addition); },
                                    "mine.toml: line " + std::to_string(at) + ": " + words);
}

}  // namespace

TEST_CASE("the manual's new creature and item turn up in Endless") {
    const ModsFolder mods;
    mods.write("assets/creatures/whelp/creature.toml", example_beginning("sign = \"8\""));
    mods.write("assets/items/elixir/item.toml", example_beginning("effect = \"soothe\""));
    const std::string listed = reworded(shipped_endless(), R"("warden"])", R"("warden", "whelp"])");
    const rules::Mode mode = mods.read_mode(reworded(listed, R"("bomb"])", R"("bomb", "elixir"])"));
    CHECK(mode.creatures.back().shape() == "hound");
    std::string signs;
    for (int seed = 0; seed < 30; ++seed)
        for (const std::string& row : levels::rows_of(rules::generate_level(mode, seed, 6))) signs += row;
    CHECK(signs.find(mode.creatures.back().sign) != std::string::npos);
    CHECK(signs.find('e') != std::string::npos);

    rules::World world = rules::start_world(mode, 1, levels::level_from_rows({"@e"}));
    rules::step(world, stride(Direction::East));
    CHECK(world.player.sanity == 75);
}

TEST_CASE("the manual's new weapon is read, and a mistake in its dice is reported with its line") {
    const std::string mode = shipped_endless() + example_beginning("[item.\"passing bell\"]");
    const rules::Mode read = read_mod(mode);
    CHECK(read.items.at(read.item_named("passing bell").value_or(-1)).damage == DiceRoll{2, 2, 6});
    check_addition_refused("[item.rod]\ntype = 'wand'\ndamage = '2d'", 3, "item.rod.damage must be dice");
}

TEST_CASE("the manual's fixture can be broken up") {
    rules::World world = rules::start_world(read_mod(shipped_endless() + example_beginning("[fixture.obstacle]")), 1,
                                            levels::level_from_rows({"@%"}));
    rules::step(world, stride(Direction::East));
    CHECK(count_of(rules::step(world, stride(Direction::East)), rules::ItemHandled::Taken) == 1);
}

TEST_CASE("the manual's new mode can be played and won") {
    rules::World world = rules::start_world(
        read_mod(example_beginning("version = 1\nlevel_count"), example_beginning("title: The Pit")), 1);
    REQUIRE(world.floor().creatures.size() == 1);
    for (int turn = 0; turn < 8; ++turn) rules::step(world, stride(Direction::East));
    CHECK(world.over == rules::Ending::Won);
}

TEST_CASE("a mistake in a creature or an item is reported with its file and line") {
    const std::string whelp = "[creature.whelp]\nharm = 1\nfrom_level = 1\n";
    check_addition_refused(whelp, 1, "creature.whelp.sign is missing");
    check_addition_refused(whelp + "sign = '3'", 4, "creature.whelp.sign must be its own, but hound has 3");
    check_addition_refused(whelp + "sign = 'k'", 4, "creature.whelp.sign must be one of A");
    check_addition_refused(whelp + "sign = '8'\nshape = 'dog'", 5, "creature.whelp.shape must be hound or tonic");
    check_addition_refused(whelp + "sign = '8'\nvoice = 'dog'", 5, "creature.whelp.voice must be hound or tonic");
    check_addition_refused(whelp + "sign = '8'\nflys = true", 5, "flys means nothing here");
    check_addition_refused("[creature.whelp]\nsign = '8'\nharm = [5, 2]", 3,
                           "creature.whelp.harm must be [least, most]");

    const std::string elixir = "[item.elixir]\nsign = 'e'\namount = 1\nfrom_level = 1\n";
    check_addition_refused(elixir + "effect = 'heal'", 5, "item.elixir.effect must be none, soothe");
    check_addition_refused(elixir + "effect = 'blast'", 1, "item.elixir.reach is missing");
    check_addition_refused(elixir + "effect = 'soothe'\nchance = 101", 6, "item.elixir.chance must be a whole number");
}

TEST_CASE("a drawn level may end at a lift, and a mode file with no difficulty is named") {
    const std::string mode = example_beginning("version = 1\nlevel_count") + "[plant]\ngenerators_needed = 1\n";
    CHECK(read_mod(mode, "@.{").has_plant());
    const ModsFolder mods;
    mods.write("assets/modes/empty.toml", "");
    check_refusal<files::FileError>([] { list_difficulties("empty"); }, "empty.toml: has no difficulty");
}

TEST_CASE("a mistake in a mode's map is reported with the map's file and line") {
    const std::string mode = example_beginning("version = 1\nlevel_count");
    check_refusal<files::FileError>([&] { read_mod(mode, "title: x\n@.^\n.7."); },
                                    "pit.cave: line 3: column 2 has '7'");
    check_refusal<files::FileError>([&] { read_mod(mode, "@.^\n..t"); }, "pit.cave: line 2: column 3 has 't'");
    check_refusal<files::FileError>([&] { read_mod(mode, "@.."); }, "level.map must be a map with a ladder, a door");
    check_refusal<files::FileError>([&] { read_mod(mode + "level.map = 'gone.cave'"); }, "level.map must be a file in");
}

}  // namespace shadowlight::content
