#include "ui/hud/widgets.hpp"
#include "support/worlds.hpp"
#include "ui/mode_features.hpp"

#include "support/catch.hpp"
#include "support/own_mode.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

// From the top of the screen to the lowest thing drawn.
float lowest_ink_of(const std::string& hud) {
    TestGame game(own_world("hud = " + hud));
    game.settings.picture.numbers = true;
    float lowest = 0.0F;
    for (const glm::vec2 point : shapes_of(game.begin().draw())) lowest = std::max(lowest, point.y);
    return lowest;
}

}  // namespace

TEST_CASE("a new mode has the widgets that its file lists, and no others") {
    TestGame game(own_world(R"(hud = ["kills", "score", "light"])"));
    game.settings.picture.numbers = true;
    game.begin(GENERATE(View::FirstPerson, View::Map));
    CHECK(game.shows("KILLS 0"));
    CHECK(game.shows("SCORE 0"));
    CHECK(game.shows("LIGHT"));
    for (const char* absent : {"SANITY", "LEVEL 1", "for help"}) CHECK_FALSE(game.shows(absent));
}

TEST_CASE("widgets that share an anchor are stacked in the order of the list") {
    // The room map is far taller than a line of text, and an empty one draws little but the player.
    CHECK(lowest_ink_of(R"(["room_map", "kills"])") > 230.0F);
    CHECK(lowest_ink_of(R"(["level", "kills"])") > lowest_ink_of(R"(["kills"])") + 30.0F);
    CHECK(lowest_ink_of(R"(["kills", "room_map"])") != lowest_ink_of(R"(["room_map", "kills"])"));
}

TEST_CASE("any widget may be listed by any mode, alone or with all the others") {
    const rules::World world = GENERATE(own_world("hud = []"), rules::start_world(works_mode(), 1, 1));
    std::vector<rules::Presentation::Names> lists{{widget_names().begin(), widget_names().end()}};
    for (const std::string_view name : widget_names()) lists.push_back({std::string(name)});
    TestGame game(world);
    for (const rules::Presentation::Names& hud : lists) {
        CAPTURE(hud);
        game.world.mode.presentation.hud = hud;
        CHECK(widget_types_of(game.world.mode).size() == hud.size());
        for (const View view : {View::FirstPerson, View::Map}) {
            game.begin(view).play(rules::Look{10});
            const auto is_finite = [](glm::vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); };
            CHECK(std::ranges::all_of(shapes_of(game.draw({640, 480})), is_finite));
        }
    }
}

TEST_CASE("with no widgets there are still subtitles, and a widget from a later game is passed over") {
    TestGame game(own_world("hud = []"));
    game.world.mode.presentation.hud = {"barometer"};
    CHECK(game.begin().draw().indices.empty());
    game.subtitle = "Is anyone there?";
    CHECK(game.shows("Is anyone there?"));
}

TEST_CASE("an item that is only ever dropped is counted too") {
    rules::Mode mode = endless_mode();
    REQUIRE_FALSE(features_of(mode).batteries);
    mode.creatures.front().drops = {"battery"};
    CHECK(features_of(mode).batteries);
}

}  // namespace shadowlight::ui
