#include "support/catch.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {

TEST_CASE("a replay is paused and sped up by keys or a pad, but not from a menu") {
    const auto [pause, slower, faster] = GENERATE(table<settings::Control, settings::Control, settings::Control>(
        {{settings::Control::Space, settings::Control::Left, settings::Control::Right},
         {settings::Control::PadA, settings::Control::PadLeft, settings::Control::PadRight}}));
    TestGame game;
    const ReplayBar& bar = game.begin().ui.show_replay_bar();
    for (int press = 0; press < 9; ++press) game.ui.intercept(input::Pressed{faster});
    CHECK(game.shows("speed 16x"));
    for (int press = 0; press < 9; ++press) game.ui.intercept(input::Pressed{slower});
    CHECK(bar.speed() == 0.5F);
    game.ui.intercept(input::Pressed{pause});
    CHECK(bar.is_paused());

    game.ui.pause();
    game.ui.intercept(input::Pressed{pause});
    CHECK(bar.is_paused());
    CHECK_FALSE(game.begin().shows("Faster"));
}

TEST_CASE("each button of the replay bar can be clicked, in a window of any shape") {
    const glm::ivec2 size = GENERATE(glm::ivec2(2560, 1440), glm::ivec2(400, 900));
    TestGame game;
    const ReplayBar& bar = game.begin().ui.show_replay_bar();
    const auto click = [&](ReplayBar::Button button) {
        game.draw(size);
        const Point at = bar.place_of(button).centre();
        CHECK(Rect{{}, size}.contains(at));
        game.ui.intercept(input::PointerClicked{{at.x, at.y}});
    };
    click(ReplayBar::Button::Pause);
    CHECK(bar.is_paused());
    click(ReplayBar::Button::Faster);
    CHECK(bar.speed() == 2.0F);
    click(ReplayBar::Button::Slower);
    CHECK(bar.speed() == 1.0F);
    click(ReplayBar::Button::View);
    CHECK(game.ui.view() == View::Map);
    click(ReplayBar::Button::Menu);
    CHECK(game.ui.screen() == Screen::Pause);
}

}  // namespace shadowlight::ui
