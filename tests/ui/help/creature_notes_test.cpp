#include "ui/help/creature_notes.hpp"

#include "content/modes/mode_file.hpp"
#include "support/catch.hpp"
#include "ui/help/help_data.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

std::string journal_of(TestGame& game) {
    game.press({settings::Action::Journal});
    std::string said = game.all_said();
    game.press({settings::Action::Journal});
    return said;
}

}  // namespace

TEST_CASE("the journal has only what has been seen of a creature, and its name once it is destroyed") {
    TestGame game(world_from_ascii({"@....S"}));
    CHECK_THAT(journal_of(game.begin()), !ContainsSubstring("thin black"));
    game.play(rules::Look{90});
    CHECK_THAT(journal_of(game),
               ContainsSubstring("The thin black thing") && ContainsSubstring("That is all you know"));
    game.play(rules::Wait{});
    CHECK_THAT(journal_of(game), ContainsSubstring("It burns in the bright middle") && !ContainsSubstring("Shadow"));

    const rules::Creature shadow = game.world.floor().creatures.at(0);
    game.world.floor().creatures.clear();
    game.ui.present(game.world, {rules::CreatureDied{rules::CreatureDied::Destroyed, shadow}});
    CHECK_THAT(journal_of(game), ContainsSubstring("Shadow") && ContainsSubstring("Enough light destroys it"));
}

TEST_CASE("a second blow gives a creature's name and the answer to it") {
    TestGame game(world_from_ascii({"@", ".", ".", ".", "T"}));
    game.begin().be_hurt(1);
    CHECK_THAT(journal_of(game),
               ContainsSubstring("It has hurt you") && !ContainsSubstring("Stalker") && !ContainsSubstring("Go dark"));
    game.be_hurt(1);
    CHECK_THAT(journal_of(game), ContainsSubstring("Stalker") && ContainsSubstring("Go dark"));
}

TEST_CASE("what happens to a creature out of sight is not noted") {
    TestGame game(world_from_ascii({"@#...W"}));
    const rules::Creature burrower = game.world.floor().creatures.at(0);
    game.begin().ui.present(game.world, {rules::TerrainChanged{rules::TerrainChanged::Dug, {}, burrower, 0}});
    CHECK(game.ui.encounters().empty());
}

TEST_CASE("notes and blows carry over to a continued game, and not to a new one") {
    TestGame game(world_from_ascii({"@", ".", ".", ".", "T"}));
    game.begin().be_hurt(1);
    std::vector<files::Encounter> saved = game.ui.encounters();
    saved.at(0).notes.emplace_back("of a mod that has gone");
    game.ui.begin_game(game.world, game.story, saved);
    game.be_hurt(1);
    CHECK_THAT(journal_of(game), ContainsSubstring("Stalker"));
    CHECK(game.begin().ui.encounters().empty());
}

TEST_CASE("the journal keeps the latest messages, with their numbers") {
    TestGame game(world_from_ascii({"@", ".", ".", ".", "T"}));
    game.begin().be_hurt(1);
    game.press({settings::Action::Journal, settings::Action::MenuDown});
    CHECK(game.says("The thing gores you. You lose 1 sanity."));
}

TEST_CASE("every note can be said of every creature, and none gives its name away") {
    const rules::Mode mode = content::read_mode(GENERATE("escape", "night", "endless", "depths", "works"), "normal");
    for (int kind = 0; kind < std::ssize(mode.creatures); ++kind) {
        files::Encounter encounter{.kind = kind};
        for (const NoteRule& note : help_data().notes)
            if (!note.gives_name) encounter.notes.push_back(note.name);
        const CreatureNotes notes({encounter});
        std::vector<std::string> lines = notes.lines_about(mode, features_of(mode), kind);
        CHECK(lines.size() == encounter.notes.size());
        lines.push_back(notes.title_of(mode, kind));
        for (const std::string& line : lines) CHECK_THAT(line, !ContainsSubstring(mode.creatures[kind].name));
    }
}

}  // namespace shadowlight::ui
