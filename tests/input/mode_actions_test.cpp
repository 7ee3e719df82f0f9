#include "input/mode_actions.hpp"

#include "input/test_controls.hpp"
#include "support/catch.hpp"
#include "support/own_mode.hpp"

namespace shadowlight::input {

TEST_CASE("a mode has the actions of every mode, and the optional ones that it lists") {
    const ActionSet actions(own_world(R"(actions = ["crank", "stairs_down"])").mode);
    for (const settings::Action action : {settings::Action::Wait, settings::Action::Crank, settings::Action::Descend})
        CHECK(actions.has(action));
    for (const settings::Action action : {settings::Action::Ascend, settings::Action::Shoot, settings::Action::Wear})
        CHECK_FALSE(actions.has(action));
}

TEST_CASE("the key of an action that is not listed gives no command, whatever the rules allow") {
    rules::World world = world_from_ascii(open_hall());
    const bool is_listed = GENERATE(true, false);
    if (!is_listed) world.mode.presentation.actions.clear();
    TestControls desk(settings::InputContext::FirstPerson, world);
    desk.tap(settings::Control::R);
    desk.pass(0.5F);
    CHECK(desk.commands.size() == (is_listed ? 1U : 0U));
}

}  // namespace shadowlight::input
