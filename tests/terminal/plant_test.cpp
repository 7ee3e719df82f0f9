#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "terminal/screens/map_glyphs.hpp"
#include "terminal/screens/text_map.hpp"
#include "terminal/text_game.hpp"

namespace shadowlight::terminal {

TEST_CASE("no two things in a plant share a letter, even in ASCII") {
    const rules::Mode& mode = works_mode();
    std::string letters;
    for (const GlyphMeaning& entry : glyph_legend_of(mode, ui::features_of(mode)))
        letters += text_of({entry.glyph}, false);
    for (int kind = 0; kind < std::ssize(mode.creatures); ++kind)
        letters += text_of({glyph_of_creature(mode, {.kind = kind})}, false);
    std::ranges::sort(letters);
    CAPTURE(letters);
    CHECK(std::ranges::adjacent_find(letters) == letters.end());
}

TEST_CASE("the plan in letters tells rooms apart without colour") {
    TextGame game(works_from_ascii({"@/.&/.{"}));
    CHECK(text_of(print_plan(game.world).front()) == "@--r&-e");
    game.type(U"ddd");
    CHECK(text_of(print_plan(game.world).front()) == "S--@&-e");
}

TEST_CASE("a generated plant shows every room of its plan beside the map, in 80x24") {
    TextGame game(rules::start_world(works_mode(), GENERATE(1, 2, 3)));
    std::ptrdiff_t rooms = 0;
    for (const TextLine& line : print_plan(game.world))
        rooms += std::ranges::count_if(text_of(line),
                                       [](char letter) { return letter == '@' || std::islower(letter) != 0; });
    CHECK(rooms == std::ssize(game.world.level().plant_rooms));
    const TextBlock print = game.ui.print({80, 24});
    CHECK(print.size() == 24);
    CHECK(std::ranges::all_of(print, [](const TextLine& line) { return line.size() <= 80; }));
    CHECK(game.shows("Kills 0"));
    CHECK(game.shows("0 of 3 generators"));
}

TEST_CASE("the status line names the leap at an edge") {
    TextGame game(works_from_ascii({"......", "@~~...", "......"}));
    CHECK(game.shows("@__"));
    CHECK(game.shows("E: Double leap"));
}

TEST_CASE("the terminal's inventory makes one thing after another") {
    TextGame game(works_from_ascii({"@wwww"}));
    game.type(U"ddddi");
    CHECK(game.shows("wire 4/2"));
    game.type(U"111");
    CHECK(game.shows("(Make a fuse)"));
    CHECK(held(game.world, 'f') == 2);
}

}  // namespace shadowlight::terminal
