// The controls in a mode that leaps, sprints, strikes and throws.
#include "input/prompts.hpp"
#include "input/test_controls.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {
namespace {

TestControls works_desk(const levels::Rows& rows,
                        settings::InputContext context = settings::InputContext::FirstPerson) {
    return {context, works_from_ascii(rows)};
}

void tap_and_rest(TestControls& desk, settings::Control control) {
    desk.tap(control);
    desk.pass(1.5F);
}

void turn_by_mouse(TestControls& desk, float degrees) {
    desk.pending.emplace_back(MouseTurned{{degrees * 10.0F, 0.0F}});
}

}  // namespace

TEST_CASE("the control that waits leaps a chasm that is roughly faced") {
    TestControls desk = works_desk({"@~~."});
    desk.settings.controls.keymap =
        GENERATE(settings::Keymap::Modern, settings::Keymap::Original, settings::Keymap::Roguelike);
    const float off = GENERATE(0.0F, 45.0F, -45.0F, 70.0F);
    turn_by_mouse(desk, off);
    tap_and_rest(desk, GENERATE(settings::Control::Space, settings::Control::PadA));
    CHECK(desk.world.turn == 1);
    CHECK(desk.world.player.cell.x == (off < 50.0F ? 3 : 0));
}

TEST_CASE("a leap that is too wide costs no turn, and the full stop still waits at an edge") {
    TestControls desk = works_desk({"@~~~~~."});
    tap_and_rest(desk, settings::Control::Space);
    CHECK(desk.world.turn == 0);
    tap_and_rest(desk, settings::Control::Period);
    CHECK(desk.world.turn == 1);
}

TEST_CASE("a held leap is one leap, and a held walk goes on after it") {
    TestControls desk = works_desk({"@.~..~."});
    desk.press(settings::Control::W);
    desk.pass(2.0F);
    CHECK(desk.steps.size() == 2);  // to the edge, and one teeter
    desk.hold(settings::Control::Space, 4.0F);
    CHECK(desk.world.player.cell == Cell{4, 0});
    CHECK(commands_given<rules::Wait>(desk) == 0);
}

TEST_CASE("on the map a leap goes the way of the last step, wherever the beam is held") {
    TestControls desk = works_desk({"@~.", "~..", "..."}, settings::InputContext::Map);
    desk.controls.point_beam({100.0F, 0.0F});
    desk.frame();
    CHECK(desk.controls.move_preview(desk.world).leap == Direction::East);
    desk.tap(settings::Control::S);
    desk.pass(0.1F);
    CHECK(desk.controls.move_preview(desk.world).leap == Direction::South);
    tap_and_rest(desk, settings::Control::Space);
    CHECK(desk.world.player.cell == Cell{0, 2});
    CHECK(desk.world.player.heading == 90);
}

TEST_CASE("taps made in mid-air are kept until the landing") {
    TestControls desk = works_desk({"@~~..."});
    for (const settings::Control control : {settings::Control::Space, settings::Control::W, settings::Control::W})
        desk.tap(control);
    desk.pass(0.7F);
    CHECK(desk.world.player.cell.x == 3);
    desk.pass(1.0F);
    CHECK(desk.world.player.cell.x == 5);
}

TEST_CASE("a step made with Shift is a sprint, though Shift is up before it is taken") {
    TestControls desk = works_desk({"@........"});
    desk.tap(settings::Control::W);
    desk.press(settings::Control::LeftShift);
    desk.frame();
    CHECK(desk.controls.move_preview(desk.world).sprint == Direction::East);
    desk.tap(settings::Control::W);
    desk.release(settings::Control::LeftShift);
    desk.pass(1.5F);
    CHECK(desk.world.player.cell.x == 4);
    CHECK_FALSE(desk.controls.move_preview(desk.world).sprint);
}

TEST_CASE("a click of the stick sprints until the stick is let go") {
    TestControls desk = works_desk({"@" + std::string(30, '.')});
    desk.tap(settings::Control::PadLeftStick);
    desk.sticks = SticksMoved{{0.0F, -1.0F}, {}};
    desk.pass(1.0F);
    CHECK(desk.world.player.cell.x == 6);
    desk.sticks = SticksMoved{};
    desk.pass(0.5F);
    desk.sticks = SticksMoved{{0.0F, -1.0F}, {}};
    desk.pass(0.1F);
    CHECK(desk.world.player.cell.x == 7);
    CHECK(desk.actions.empty());
}

TEST_CASE("without those moves, Shift does nothing and the stick's click lists the creatures") {
    rules::World world = world_from_ascii(open_hall(), "classic");
    TestControls desk(settings::InputContext::FirstPerson, world);
    desk.press(settings::Control::LeftShift);
    desk.tap(settings::Control::PadLeftStick);
    tap_and_rest(desk, settings::Control::W);
    CHECK(desk.steps == Directions{Direction::North});
    CHECK(desk.actions == Actions{settings::Action::ListCreatures});
}

TEST_CASE("Shift and a roguelike's step sprint, unless the player has bound the two to something") {
    TestControls desk = works_desk({"@....."});
    desk.settings.controls.keymap = settings::Keymap::Roguelike;
    const bool is_bound = GENERATE(false, true);
    if (is_bound)
        desk.settings.controls.rebound[{settings::Action::Journal, settings::InputDevice::Keyboard}] = {
            settings::shifted(settings::Control::L)};
    desk.press(settings::Control::LeftShift);
    desk.pending.emplace_back(Pressed{settings::Control::L, true});
    desk.pass(0.2F);
    CHECK(desk.world.player.cell.x == (is_bound ? 0 : 3));
    const Prompts prompts =
        make_prompts(settings::InputDevice::Keyboard, desk.settings.controls, {}, ActionSet(works_mode()));
    CHECK(prompts.name_of(settings::Action::Journal) == (is_bound ? "Shift+L" : ""));
}

TEST_CASE("a held walk works no switch, generator or seam, and stops at the bulkhead that it opens") {
    const char sign = GENERATE('?', '&', ';', '/');
    TestControls desk = works_desk({std::string("@..") + sign + ".."});
    hand_over(desk.world, "f");
    desk.hold(settings::Control::W, 4.0F);
    CHECK(desk.world.player.cell.x == 2);
    CHECK(desk.world.turn == (sign == '/' ? 3 : 2));
}

TEST_CASE("steering finds a doorway, and nothing else of the plant's") {
    const char sign = GENERATE('/', '\\', '?', '&', ';', '{', '~');
    TestControls desk = works_desk({"###", "@##", std::string("#") + sign + "."});
    turn_by_mouse(desk, 15.0F);
    tap_and_rest(desk, settings::Control::W);
    CHECK(desk.steps == Directions{sign == '/' || sign == '\\' ? Direction::SouthEast : Direction::East});
}

TEST_CASE("a walk that only grazes a chasm follows its edge") {
    TestControls desk = works_desk({"@...", "~~~~"});
    turn_by_mouse(desk, 30.0F);
    desk.hold(settings::Control::W, 1.0F);
    CHECK(desk.world.player.cell == Cell{3, 0});
}

TEST_CASE("a strike swings at the air, and what is chosen is thrown") {
    TestControls desk = works_desk({"@......"});
    hand_over(desk.world, "rx");
    tap_and_rest(desk, settings::Control::MouseLeft);
    CHECK(commands_given<rules::Strike>(desk) == 1);
    tap_and_rest(desk, settings::Control::T);
    tap_and_rest(desk, settings::Control::PadLeftTrigger);
    CHECK(desk.world.floor().flares.size() == 1);
}

TEST_CASE("a click on the map strikes") {
    TestControls desk = works_desk({"@;"}, settings::InputContext::Map);
    desk.pending.emplace_back(PointerClicked{});
    desk.frame();
    CHECK(desk.world.level().tile_at({1, 0}) == levels::Tile::Floor);
}

TEST_CASE("leaping follows waiting to another key, and sprinting gives way to an older use of Shift") {
    settings::ControlSettings settings;
    settings.rebound[{settings::Action::Wait, settings::InputDevice::Keyboard}] = {settings::Control::N};
    settings.rebound[{settings::Action::Crank, settings::InputDevice::Keyboard}] = {settings::Control::Space,
                                                                                    settings::Control::LeftShift};
    const auto action = [&](settings::Control control) {
        return resolve_action(ActionSet(works_mode()), settings, settings::InputContext::FirstPerson, control);
    };
    CHECK(action(settings::Control::N) == settings::Action::Leap);
    CHECK(action(settings::Control::Space) == settings::Action::Crank);
    CHECK(action(settings::Control::LeftShift) == settings::Action::Crank);
    CHECK(action(settings::Control::RightShift) == settings::Action::Sprint);
}

TEST_CASE("the help offers a stair only to a wait that takes one, and a leap only where there is one") {
    const settings::Keymap keymap = GENERATE(settings::Keymap::Modern, settings::Keymap::Roguelike);
    const std::vector<HelpLine> all = make_prompts(settings::InputDevice::Keyboard, {keymap}).first_person_help;
    rules::Mode descending = escape_mode();
    descending.presentation.actions.emplace_back("stairs_down");
    const std::vector<HelpLine> lines = adapt_to_mode(descending, all);
    CHECK(std::ranges::count(lines, "Wait, or take a stair", &HelpLine::meaning) ==
          (keymap == settings::Keymap::Modern ? 1 : 0));
    CHECK(std::ranges::count(lines, settings::Action::Leap, &HelpLine::action) == 0);
    CHECK(std::ranges::count(adapt_to_mode(works_mode(), all), settings::Action::Leap, &HelpLine::action) == 1);
}

}  // namespace shadowlight::input
