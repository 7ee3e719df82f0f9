#include "support/catch.hpp"
#include "ui/menus/navigator.hpp"
#include "ui/menus/pages.hpp"
#include "ui/stage.hpp"

namespace shadowlight {

TEST_CASE("the title screen begins a game at the difficulty picked") {
    Stage stage;
    CHECK(stage.ui.is_at_title());
    CHECK(stage.ui.input_context() == InputContext::Menu);
    CHECK(request_of<NewGame>(stage.press({Action::Confirm})).value().difficulty == "normal");

    stage.press({Action::MenuDown, Action::MenuLeft, Action::MenuLeft});
    CHECK(stage.shows("Classic"));
    CHECK(request_of<NewGame>(stage.press({Action::MenuUp, Action::Confirm})).value().difficulty == "classic");
    CHECK(request_of<Quit>(stage.press({Action::MenuUp, Action::Confirm})));
}

TEST_CASE("the title screen cannot be backed out of, and has no map or journal") {
    Stage stage;
    CHECK(stage.press({Action::Cancel, Action::Pause, Action::Journal, Action::ToggleMap}).empty());
    CHECK(stage.ui.screen() == Screen::Title);
    CHECK(stage.ui.view() == View::FirstPerson);
}

TEST_CASE("each screen goes back to the one that opened it") {
    Stage stage;
    stage.begin().press({Action::Pause, Action::MenuDown, Action::Confirm});
    CHECK(stage.ui.screen() == Screen::Help);
    stage.press({Action::Journal, Action::Help, Action::Journal, Action::Cancel});
    CHECK(stage.ui.screen() == Screen::Pause);
    CHECK(stage.ui.is_paused());
    stage.press({Action::Pause, Action::Help, Action::Help});
    CHECK(stage.ui.screen() == Screen::Play);
    CHECK_FALSE(stage.ui.is_paused());
}

TEST_CASE("a game in progress is not given up without a question") {
    Stage stage;
    stage.begin().ui.pause();
    CHECK_FALSE(request_of<NewGame>(stage.press({Action::MenuUp, Action::MenuUp, Action::Confirm})));
    CHECK(stage.ui.screen() == Screen::Abandon);
    CHECK_FALSE(request_of<NewGame>(stage.press({Action::Confirm})));
    CHECK(request_of<NewGame>(stage.press({Action::Confirm, Action::MenuUp, Action::Confirm})));
}

TEST_CASE("brightness changes the setting and its picture, within limits") {
    Stage stage;
    stage.press({Action::MenuUp, Action::MenuUp, Action::Confirm});
    REQUIRE(stage.ui.screen() == Screen::Brightness);
    const auto light_drawn = [&] {
        int sum = 0;
        for (const OverlayVertex& vertex : stage.draw().vertices) sum += vertex.colour[0] < 64 ? vertex.colour[0] : 0;
        return sum;
    };
    const int before = light_drawn();
    CHECK(request_of<SettingsChanged>(stage.press({Action::MenuRight})));
    CHECK(stage.settings.picture.brightness == 1.1F);
    CHECK(light_drawn() > before);
    for (int i = 0; i < 30; ++i) stage.press({Action::MenuLeft});
    CHECK(stage.settings.picture.brightness == kLowestBrightness);
}

TEST_CASE("clicks land on what is drawn, at any size") {
    const glm::ivec2 size = GENERATE(glm::ivec2(480, 270), glm::ivec2(2560, 1440), glm::ivec2(600, 1200));
    Stage stage;
    Navigator navigator(stage.story, stage.settings, {"gentle", "normal", "classic"});
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    canvas.begin(size, 1.0F);
    draw_title_page({canvas, navigator.menu(), stage.situation(), stage.story, stage.settings, navigator.difficulty()});
    const std::vector<MenuSpot> spots = navigator.menu().spots;
    REQUIRE(spots.size() == navigator.menu().items.size());
    for (const MenuSpot& spot : spots) CHECK(Rect{{}, size}.contains(spot.item.centre()));

    CHECK(navigator.click(Point(size) - 1.0F).empty());
    navigator.click(spots[1].decrease.centre());
    CHECK(navigator.difficulty() == "gentle");
    navigator.point_at(spots.back().item.centre());
    CHECK(navigator.menu().selection().label == "Quit");
    CHECK(request_of<NewGame>(navigator.click(spots[0].item.centre())));
}

TEST_CASE("the journal holds the tapes found, and no others") {
    Stage stage;
    stage.begin().play(stride(Direction::North));
    stage.press({Action::Journal});
    CHECK(stage.shows("tape 1"));
    CHECK_FALSE(stage.shows("Relic 0"));
    CHECK(request_of<ReplayTape>(stage.press({Action::Confirm})).value().relic == Relic::Ration);
}

TEST_CASE("the help names the bindings of the device in use") {
    Stage stage;
    stage.begin().press({Action::Help});
    CHECK(stage.shows("W A S D"));
    stage.prompts = make_prompts(Device::Gamepad, Keymap::Modern, {});
    CHECK(stage.shows("Left stick"));
    CHECK_FALSE(stage.shows("W A S D"));
}

TEST_CASE("the ending goes by the relics found, and one press starts again") {
    Stage stage(generated_world(77, "classic"));
    stage.begin();
    stage.world.over = Ending::Won;
    CHECK(stage.shows("Empty hands"));
    stage.world.player.relics = {Relic::Coin, Relic::Bag};
    CHECK(stage.shows("Half the tale"));
    stage.world.over = Ending::Dead;
    CHECK(stage.shows("Taken"));
    CHECK(stage.shows("2 of 10 relics"));
    CHECK(stage.shows("seed 77"));
    CHECK(stage.ui.hides_view());
    CHECK(request_of<NewGame>(stage.press({Action::Cancel, Action::Confirm})).value().difficulty == "classic");

    stage.world = generated_world(78);
    CHECK_FALSE(stage.begin().ui.hides_view());
}

}  // namespace shadowlight
