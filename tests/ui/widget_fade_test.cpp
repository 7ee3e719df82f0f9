#include "support/catch.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

struct FadingGame : TestGame {
    explicit FadingGame(rules::World start) : TestGame(std::move(start)) {
        settings.comfort.fading_hud = true;
        begin();
    }

    void wait(float seconds) {
        constexpr float kTick = 0.25F;
        for (int tick = 0; tick < static_cast<int>(seconds / kTick); ++tick) ui.advance(kTick, frame_state());
    }

    // With no fade finished for it.
    const DrawList& frame() { return ui.draw({1280, 720}, frame_state()); }
    bool shows_compass() { return shows("\nNE\n") || shows("\nSE\n"); }
};

}  // namespace

TEST_CASE("a game opens with nothing on the screen; then come its words, one sentence at a time, and the meters") {
    FadingGame game(world_from_ascii({"@."}));
    game.story.opening = "You wake. It is cold.";
    game.settings.controls.hints = true;
    game.begin().ui.begin_opening();
    game.is_opening = true;
    game.screen_fade = 1.0F;
    game.wait(30.0F);
    CHECK(game.frame().indices.empty());

    game.screen_fade = 0.0F;
    game.wait(2.0F);
    CHECK(game.frame().transcript == "You wake.\n");
    game.wait(2.0F);
    CHECK(game.frame().transcript == "It is cold.\n");

    game.is_opening = false;
    game.wait(0.25F);
    const auto ink = [&] {
        int sum = 0;
        for (const OverlayVertex& vertex : game.frame().vertices) sum += vertex.colour[3];
        return sum;
    };
    const int arriving = ink();
    game.wait(0.25F);
    CHECK(ink() > arriving * 3 / 2);
    game.wait(60.0F);
    CHECK(game.shows("SANITY"));
    CHECK(game.shows("LIGHT"));
    CHECK(game.shows("press H for help"));
    CHECK_FALSE(game.shows("LEVEL"));
    CHECK_FALSE(game.shows_compass());
}

TEST_CASE("the counts of items come when one changes, and stay while the battery is dying") {
    FadingGame game(world_from_ascii({"b", "@"}));
    CHECK_FALSE(game.shows("\n0\n"));
    game.play(stride(Direction::North));
    CHECK(game.shows("\n1\n"));
    game.wait(8.0F);
    CHECK_FALSE(game.shows("\n1\n"));
    game.world.player.power = 10;
    game.play(rules::Wait{});
    game.wait(30.0F);
    CHECK(game.shows("\n1\n"));
}

TEST_CASE("the compass is there while a draught blows") {
    FadingGame game(world_from_ascii({"@....^"}));
    game.wait(30.0F);
    CHECK(game.shows_compass());
}

TEST_CASE("the whole HUD shows on the map, and for a while after the map or a page") {
    FadingGame game(world_from_ascii({"@."}));
    const settings::Action action = GENERATE(settings::Action::ToggleMap, settings::Action::Journal);
    game.press({action});
    if (action == settings::Action::ToggleMap) CHECK(game.shows("LEVEL"));
    game.wait(1.0F);
    game.press({action});
    game.wait(3.0F);
    CHECK(game.shows("LEVEL"));
    CHECK(game.shows_compass());
    game.wait(4.0F);
    CHECK_FALSE(game.shows("LEVEL"));
}

TEST_CASE("the whole HUD stays if the player or the mode wants it so") {
    FadingGame game(world_from_ascii({"@."}));
    SECTION("the player") { game.settings.comfort.fading_hud = false; }
    SECTION("the mode") { game.world.mode.presentation = escape_mode("classic").presentation; }
    game.wait(30.0F);
    CHECK(game.shows("LEVEL"));
    CHECK(game.shows_compass());
}

TEST_CASE("the opening's words go on through a walk, and give way to a find") {
    FadingGame game(world_from_ascii({"b", ".", "@"}));
    game.story.opening = "You wake. It is cold. Go up.";
    game.begin().ui.begin_opening();
    game.play(stride(Direction::North));
    game.wait(4.0F);
    CHECK(game.shows("It is cold."));
    game.play(stride(Direction::North));
    game.wait(2.5F);
    CHECK_FALSE(game.shows("Go up."));
}

TEST_CASE("a level's name waits for a voice to finish") {
    FadingGame game(generated_world(1));
    game.subtitle = "Day one.";
    game.ui.begin_opening();
    game.wait(30.0F);
    game.subtitle.clear();
    game.wait(2.0F);
    CHECK(game.frame().transcript.find("The Pit") != std::string::npos);
}

}  // namespace shadowlight::ui
