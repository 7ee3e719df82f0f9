#include "support/catch.hpp"
#include "ui/pages/pages.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {

TEST_CASE("the title screen cannot be backed out of, and has no map or journal") {
    TestGame game;
    CHECK(game.press({settings::Action::Cancel, settings::Action::Pause, settings::Action::Journal,
                      settings::Action::ToggleMap})
              .empty());
    CHECK(game.ui.screen() == Screen::Title);
    CHECK(game.ui.view() == View::FirstPerson);
}

TEST_CASE("each screen goes back to the one that opened it") {
    TestGame game;
    game.begin().press({settings::Action::Pause, settings::Action::MenuDown, settings::Action::Confirm});
    CHECK(game.ui.screen() == Screen::Help);
    game.press(
        {settings::Action::Journal, settings::Action::Help, settings::Action::Journal, settings::Action::Cancel});
    CHECK(game.ui.screen() == Screen::Pause);
    CHECK(game.ui.is_paused());
    game.press({settings::Action::Pause, settings::Action::Help, settings::Action::Help});
    CHECK(game.ui.screen() == Screen::Play);
    CHECK_FALSE(game.ui.is_paused());
}

TEST_CASE("the help lists the crank only where there is one") {
    TestGame game(generated_world(1, GENERATE("normal", "classic")));
    game.begin().press({settings::Action::Help});
    CHECK(game.shows("Crank") == (game.world.mode.crank.power > 0));
}

TEST_CASE("an escape leaves the dawn in sight, from either view") {
    TestGame game;
    game.begin(GENERATE(View::FirstPerson, View::Map)).world.over = rules::Ending::Won;
    CHECK(game.shows("Empty hands"));
    CHECK_FALSE(game.ui.hides_view());
    CHECK(std::ranges::none_of(game.draw().vertices, [](const OverlayVertex& vertex) {
        return vertex.position.x > 900.0F && vertex.colour[3] > 0;
    }));
}

TEST_CASE("brightness changes the setting and its picture, within limits") {
    TestGame game;
    game.ui.choose("Settings");
    game.press({settings::Action::Confirm});
    const auto light_drawn = [&] {
        int sum = 0;
        for (const OverlayVertex& vertex : game.draw().vertices) sum += vertex.colour[0] < 64 ? vertex.colour[0] : 0;
        return sum;
    };
    const int before = light_drawn();
    CHECK(request_of<SettingsChanged>(game.press({settings::Action::MenuRight})));
    CHECK(game.settings.picture.brightness == 1.1F);
    CHECK(light_drawn() > before);
    for (int i = 0; i < 30; ++i) game.press({settings::Action::MenuLeft});
    CHECK(game.settings.picture.brightness == 0.5F);
}

TEST_CASE("the journal holds the tapes found, and no others") {
    TestGame game;
    game.begin().play(stride(Direction::North));
    game.press({settings::Action::Journal});
    CHECK(game.shows("tape 1"));
    CHECK_FALSE(game.shows("Relic 0"));
    CHECK(request_of<ReplayTape>(game.press({settings::Action::Confirm})).value().relic == "ration");
}

TEST_CASE("the help names the bindings of the device in use") {
    TestGame game;
    game.begin().press({settings::Action::Help});
    CHECK(game.shows("W A S D"));
    game.prompts = input::make_prompts(settings::InputDevice::Gamepad);
    CHECK(game.shows("Left stick"));
    CHECK_FALSE(game.shows("W A S D"));
}

TEST_CASE("the ending goes by the relics found, and one press starts again") {
    TestGame game(generated_world(77, "classic"));
    game.begin();
    game.world.over = rules::Ending::Won;
    CHECK(game.shows("Empty hands"));
    hand_over(game.world, "EI");
    CHECK(game.shows("Half the tale"));
    game.world.over = rules::Ending::Dead;
    CHECK(game.shows("Taken"));
    CHECK(game.shows("2 of 10 relics"));
    CHECK(game.shows("seed 77"));
    CHECK(game.ui.hides_view());
    CHECK(request_of<NewGame>(game.press({settings::Action::Cancel, settings::Action::Confirm})).value().difficulty ==
          "classic");

    game.world = generated_world(78);
    CHECK_FALSE(game.begin().ui.hides_view());
}

TEST_CASE("the end screen draws the route, and lifts the pen at a jump") {
    TestGame game(world_from_ascii({"@...."}));
    game.begin().world.over = GENERATE(rules::Ending::Dead, rules::Ending::Won);
    const Cell start = game.world.player.cell;
    const auto ink_for = [&](std::vector<Cell> route) {
        game.world.floor().route = std::move(route);
        return game.draw().vertices.size();
    };
    CHECK(ink_for({start, start + Cell{1, 0}}) > ink_for({start}));
    CHECK(ink_for({start, start + Cell{2, 0}}) == ink_for({start}));
}

}  // namespace shadowlight::ui
