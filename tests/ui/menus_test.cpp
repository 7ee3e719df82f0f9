#include "support/catch.hpp"
#include "ui/menus/pages.hpp"
#include "ui/rehearsal.hpp"

namespace shadowlight {

TEST_CASE("the title screen cannot be backed out of, and has no map or journal") {
    Rehearsal game;
    CHECK(game.press({Action::Cancel, Action::Pause, Action::Journal, Action::ToggleMap}).empty());
    CHECK(game.ui.screen() == Screen::Title);
    CHECK(game.ui.view() == View::FirstPerson);
}

TEST_CASE("each screen goes back to the one that opened it") {
    Rehearsal game;
    game.begin().press({Action::Pause, Action::MenuDown, Action::Confirm});
    CHECK(game.ui.screen() == Screen::Help);
    game.press({Action::Journal, Action::Help, Action::Journal, Action::Cancel});
    CHECK(game.ui.screen() == Screen::Pause);
    CHECK(game.ui.is_paused());
    game.press({Action::Pause, Action::Help, Action::Help});
    CHECK(game.ui.screen() == Screen::Play);
    CHECK_FALSE(game.ui.is_paused());
}

TEST_CASE("the help lists the crank only where there is one") {
    Rehearsal game(generated_world(1, GENERATE("normal", "classic")));
    game.begin().press({Action::Help});
    CHECK(game.shows("Crank") == (game.world.mode.crank_power > 0));
}

TEST_CASE("an escape leaves the dawn in sight, from either view") {
    Rehearsal game;
    game.begin(GENERATE(View::FirstPerson, View::Map)).world.over = Ending::Won;
    CHECK(game.shows("Empty hands"));
    CHECK_FALSE(game.ui.hides_view());
    CHECK(std::ranges::none_of(game.draw().vertices, [](const OverlayVertex& vertex) {
        return vertex.position.x > 900.0F && vertex.colour[3] > 0;
    }));
}

TEST_CASE("brightness changes the setting and its picture, within limits") {
    Rehearsal game;
    game.ui.choose("Settings");
    game.press({Action::Confirm});
    const auto light_drawn = [&] {
        int sum = 0;
        for (const OverlayVertex& vertex : game.draw().vertices) sum += vertex.colour[0] < 64 ? vertex.colour[0] : 0;
        return sum;
    };
    const int before = light_drawn();
    CHECK(request_of<SettingsChanged>(game.press({Action::MenuRight})));
    CHECK(game.settings.picture.brightness == 1.1F);
    CHECK(light_drawn() > before);
    for (int i = 0; i < 30; ++i) game.press({Action::MenuLeft});
    CHECK(game.settings.picture.brightness == 0.5F);
}

TEST_CASE("the journal holds the tapes found, and no others") {
    Rehearsal game;
    game.begin().play(stride(Direction::North));
    game.press({Action::Journal});
    CHECK(game.shows("tape 1"));
    CHECK_FALSE(game.shows("Relic 0"));
    CHECK(request_of<ReplayTape>(game.press({Action::Confirm})).value().relic == Relic::Ration);
}

TEST_CASE("the help names the bindings of the device in use") {
    Rehearsal game;
    game.begin().press({Action::Help});
    CHECK(game.shows("W A S D"));
    game.prompts = make_prompts(InputDevice::Gamepad);
    CHECK(game.shows("Left stick"));
    CHECK_FALSE(game.shows("W A S D"));
}

TEST_CASE("the ending goes by the relics found, and one press starts again") {
    Rehearsal game(generated_world(77, "classic"));
    game.begin();
    game.world.over = Ending::Won;
    CHECK(game.shows("Empty hands"));
    game.world.player.relics = {Relic::Coin, Relic::Bag};
    CHECK(game.shows("Half the tale"));
    game.world.over = Ending::Dead;
    CHECK(game.shows("Taken"));
    CHECK(game.shows("2 of 10 relics"));
    CHECK(game.shows("seed 77"));
    CHECK(game.ui.hides_view());
    CHECK(request_of<NewGame>(game.press({Action::Cancel, Action::Confirm})).value().difficulty == "classic");

    game.world = generated_world(78);
    CHECK_FALSE(game.begin().ui.hides_view());
}

TEST_CASE("the end screen draws the route, and lifts the pen at a jump") {
    Rehearsal game(world_from_ascii({"@...."}));
    game.begin().world.over = GENERATE(Ending::Dead, Ending::Won);
    const Cell start = game.world.player.cell;
    const auto ink_for = [&](std::vector<Cell> route) {
        game.world.floor().route = std::move(route);
        return game.draw().vertices.size();
    };
    CHECK(ink_for({start, start + Cell{1, 0}}) > ink_for({start}));
    CHECK(ink_for({start, start + Cell{2, 0}}) == ink_for({start}));
}

}  // namespace shadowlight
