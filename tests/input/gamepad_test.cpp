#include "input/test_controls.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {

TEST_CASE("sticks that rest at 0.2 move nothing") {
    TestControls desk;
    desk.sticks = SticksMoved{{0.2F, 0.1F}, {-0.2F, 0.1F}};
    desk.pass(10.0F);
    CHECK(desk.commands.empty());
    CHECK(desk.controls.gaze().pitch() == 0.0F);
    CHECK(desk.controls.device() == settings::InputDevice::Keyboard);
}

TEST_CASE("a stick that trembles across any threshold short of a real push takes no step") {
    for (int hundredths = 20; hundredths <= 47; ++hundredths) {
        TestControls desk;
        for (int frame = 0; frame < 300; ++frame) {
            const float lean = static_cast<float>(hundredths) / 100.0F + (frame % 6 < 3 ? 0.03F : -0.03F);
            desk.sticks = SticksMoved{{0.0F, -lean}, {}};
            desk.frame();
        }
        CHECK(desk.steps.empty());
    }
}

TEST_CASE("a flick of the stick is one step, even if one frame alone sees it") {
    TestControls desk;
    desk.frame_seconds = GENERATE(0.01F, 0.25F);
    desk.sticks = SticksMoved{{0.7F, 0.7F}, {}};
    desk.frame();
    desk.sticks = SticksMoved{};
    desk.pass(2.0F);
    CHECK(desk.steps == Directions{Direction::SouthEast});
    CHECK(desk.controls.device() == settings::InputDevice::Gamepad);
}

TEST_CASE("a stick held half way walks") {
    TestControls desk;
    desk.sticks = SticksMoved{{0.0F, -0.55F}, {}};
    desk.pass(2.0F);
    CHECK(desk.steps == Directions(5, Direction::North));
}

TEST_CASE("after a strike the stick must come to rest before it walks again") {
    TestControls desk;
    desk.sticks = SticksMoved{{0.0F, -1.0F}, {}};
    desk.frame();
    desk.controls.observe(desk.world, {rules::PlayerHurt{rules::Creature{}, {}, {}, 1}});
    desk.pass(2.0F);
    CHECK(desk.steps.size() == 1);
    desk.sticks = SticksMoved{};
    desk.frame();
    desk.sticks = SticksMoved{{0.0F, -1.0F}, {}};
    desk.frame();
    CHECK(desk.steps.size() == 2);
}

TEST_CASE("unplugging the pad in mid-step stops the walk and pauses") {
    TestControls desk;
    desk.sticks = SticksMoved{{0.0F, -1.0F}, {1.0F, 0.0F}};
    desk.pass(0.5F);
    desk.sticks.reset();
    desk.pending = {PadLost{}};
    desk.frame();
    const std::size_t given = desk.commands.size();
    desk.pass(2.0F);
    CHECK(desk.commands.size() == given);
    CHECK(desk.actions == Actions{settings::Action::Pause});
    CHECK(desk.controls.device() == settings::InputDevice::Keyboard);
}

TEST_CASE("a pad that switches itself off does not interrupt a player at the keyboard") {
    TestControls desk;
    desk.pending = {PadFound{}, Pressed{settings::Control::W}, PadLost{}};
    desk.pass(1.0F);
    CHECK(desk.actions.empty());
    CHECK(desk.steps.size() == 3);
}

TEST_CASE("the right stick looks in first person, and aims on the map") {
    TestControls desk;
    desk.sticks = SticksMoved{{}, {1.0F, 0.0F}};
    desk.frame();
    desk.pass(0.25F);
    CHECK(desk.world.player.heading == 50);

    desk.controls.set_context(settings::InputContext::Map);
    desk.sticks = SticksMoved{{0.0F, -1.0F}, {0.0F, 1.0F}};
    desk.pass(0.6F);
    CHECK(desk.steps == Directions(2, Direction::North));
    CHECK(desk.world.player.heading == 180);
}

TEST_CASE("the left stick moves through a menu") {
    TestControls desk(open_hall(), settings::InputContext::Menu);
    for (const InputVector lean :
         {InputVector{0.1F, 1.0F}, InputVector{}, InputVector{-1.0F, 0.3F}, InputVector{}, InputVector{}}) {
        desk.sticks = SticksMoved{lean, {}};
        desk.pass(0.3F);
    }
    CHECK(desk.actions == Actions{settings::Action::MenuDown, settings::Action::MenuLeft});
}

}  // namespace shadowlight::input
