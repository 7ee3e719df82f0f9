// The controls in a mode that leaps, sprints, strikes and throws.
#include "input/desk.hpp"
#include "input/prompts.hpp"
#include "rules/gear.hpp"
#include "support/catch.hpp"

namespace shadowlight {
namespace {

Desk works_desk(const Rows& rows, InputContext context = InputContext::FirstPerson) {
    return {context, works_from_ascii(rows)};
}

void tap_and_rest(Desk& desk, Control control) {
    desk.tap(control);
    desk.pass(1.5F);
}

void turn_by_mouse(Desk& desk, float degrees) { desk.pending.emplace_back(MouseTurned{{degrees * 10.0F, 0.0F}}); }

template <typename Kind>
int commands_given(const Desk& desk) {
    return static_cast<int>(std::ranges::count_if(
        desk.commands, [](const Command& command) { return std::holds_alternative<Kind>(command); }));
}

}  // namespace

TEST_CASE("the control that waits leaps a chasm that is roughly faced") {
    Desk desk = works_desk({"@~~."});
    desk.settings.controls.keymap = GENERATE(Keymap::Modern, Keymap::Original, Keymap::Roguelike);
    const float off = GENERATE(0.0F, 45.0F, -45.0F, 70.0F);
    turn_by_mouse(desk, off);
    tap_and_rest(desk, GENERATE(Control::Space, Control::PadA));
    CHECK(desk.world.turn == 1);
    CHECK(desk.world.player.cell.x == (off < 50.0F ? 3 : 0));
}

TEST_CASE("a leap that is too wide costs no turn, and the full stop still waits at an edge") {
    Desk desk = works_desk({"@~~~~~."});
    tap_and_rest(desk, Control::Space);
    CHECK(desk.world.turn == 0);
    tap_and_rest(desk, Control::Period);
    CHECK(desk.world.turn == 1);
}

TEST_CASE("a held leap is one leap, and a held walk goes on after it") {
    Desk desk = works_desk({"@.~..~."});
    desk.press(Control::W);
    desk.pass(2.0F);
    CHECK(desk.steps.size() == 2);  // to the edge, and one teeter
    desk.hold(Control::Space, 4.0F);
    CHECK(desk.world.player.cell == Cell{4, 0});
    CHECK(commands_given<Wait>(desk) == 0);
}

TEST_CASE("on the map a leap goes the way of the last step, wherever the beam is held") {
    Desk desk = works_desk({"@~.", "~..", "..."}, InputContext::Map);
    desk.controls.point_beam({100.0F, 0.0F});
    desk.frame();
    CHECK(desk.controls.poise(desk.world).leap == Direction::East);
    desk.tap(Control::S);
    desk.pass(0.1F);
    CHECK(desk.controls.poise(desk.world).leap == Direction::South);
    tap_and_rest(desk, Control::Space);
    CHECK(desk.world.player.cell == Cell{0, 2});
    CHECK(desk.world.player.heading == 90);
}

TEST_CASE("taps made in mid-air are kept until the landing") {
    Desk desk = works_desk({"@~~..."});
    for (const Control control : {Control::Space, Control::W, Control::W}) desk.tap(control);
    desk.pass(0.7F);
    CHECK(desk.world.player.cell.x == 3);
    desk.pass(1.0F);
    CHECK(desk.world.player.cell.x == 5);
}

TEST_CASE("a step made with Shift is a sprint, though Shift is up before it is taken") {
    Desk desk = works_desk({"@........"});
    desk.tap(Control::W);
    desk.press(Control::LeftShift);
    desk.frame();
    CHECK(desk.controls.poise(desk.world).sprint == Direction::East);
    desk.tap(Control::W);
    desk.release(Control::LeftShift);
    desk.pass(1.5F);
    CHECK(desk.world.player.cell.x == 4);
    CHECK_FALSE(desk.controls.poise(desk.world).sprint);
}

TEST_CASE("a click of the stick sprints until the stick is let go") {
    Desk desk = works_desk({"@" + std::string(30, '.')});
    desk.tap(Control::PadLeftStick);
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
    Desk desk;
    desk.press(Control::LeftShift);
    desk.tap(Control::PadLeftStick);
    tap_and_rest(desk, Control::W);
    CHECK(desk.steps == Directions{Direction::North});
    CHECK(desk.actions == Actions{Action::ListCreatures});
}

TEST_CASE("Shift and a roguelike's step sprint, unless the player has bound the two to something") {
    Desk desk = works_desk({"@....."});
    desk.settings.controls.keymap = Keymap::Roguelike;
    const bool is_bound = GENERATE(false, true);
    if (is_bound) desk.settings.controls.rebound[{Action::Journal, InputDevice::Keyboard}] = {shifted(Control::L)};
    desk.press(Control::LeftShift);
    desk.pending.emplace_back(Pressed{Control::L, true});
    desk.pass(0.2F);
    CHECK(desk.world.player.cell.x == (is_bound ? 0 : 3));
    const Prompts prompts = make_prompts(InputDevice::Keyboard, desk.settings.controls, {}, works_mode().moves);
    CHECK(prompts.name_of(Action::Journal) == (is_bound ? "Shift+L" : ""));
}

TEST_CASE("a held walk works no switch, generator or seam, and stops at the bulkhead that it opens") {
    const char sign = GENERATE('?', '&', ';', '/');
    Desk desk = works_desk({std::string("@..") + sign + ".."});
    take_gear(desk.world, 'f');
    desk.hold(Control::W, 4.0F);
    CHECK(desk.world.player.cell.x == 2);
    CHECK(desk.world.turn == (sign == '/' ? 3 : 2));
}

TEST_CASE("steering finds a doorway, and nothing else of the plant's") {
    const char sign = GENERATE('/', '\\', '?', '&', ';', '{', '~');
    Desk desk = works_desk({"###", "@##", std::string("#") + sign + "."});
    turn_by_mouse(desk, 15.0F);
    tap_and_rest(desk, Control::W);
    CHECK(desk.steps == Directions{sign == '/' || sign == '\\' ? Direction::SouthEast : Direction::East});
}

TEST_CASE("a walk that only grazes a chasm follows its edge") {
    Desk desk = works_desk({"@...", "~~~~"});
    turn_by_mouse(desk, 30.0F);
    desk.hold(Control::W, 1.0F);
    CHECK(desk.world.player.cell == Cell{3, 0});
}

TEST_CASE("a strike swings at the air, and what is chosen is thrown") {
    Desk desk = works_desk({"@......"});
    for (const char sign : {'r', 'x'}) take_gear(desk.world, sign);
    tap_and_rest(desk, Control::MouseLeft);
    CHECK(commands_given<Strike>(desk) == 1);
    tap_and_rest(desk, Control::T);
    tap_and_rest(desk, Control::PadLeftTrigger);
    CHECK(desk.world.floor().flares.size() == 1);
}

TEST_CASE("a click on the map strikes") {
    Desk desk = works_desk({"@;"}, InputContext::Map);
    desk.pending.emplace_back(PointerClicked{});
    desk.frame();
    CHECK(desk.world.level().tile_at({1, 0}) == Tile::Floor);
}

TEST_CASE("leaping follows waiting to another key, and sprinting gives way to an older use of Shift") {
    ControlSettings settings;
    settings.rebound[{Action::Wait, InputDevice::Keyboard}] = {Control::N};
    settings.rebound[{Action::Crank, InputDevice::Keyboard}] = {Control::Space, Control::LeftShift};
    const auto action = [&](Control control) {
        return action_with(works_mode().moves, settings, InputContext::FirstPerson, control);
    };
    CHECK(action(Control::N) == Action::Leap);
    CHECK(action(Control::Space) == Action::Crank);
    CHECK(action(Control::LeftShift) == Action::Crank);
    CHECK(action(Control::RightShift) == Action::Sprint);
}

TEST_CASE("the help offers a stair only to a wait that takes one, and a leap only where there is one") {
    const Keymap keymap = GENERATE(Keymap::Modern, Keymap::Roguelike);
    const std::vector<HelpLine> all = make_prompts(InputDevice::Keyboard, {keymap}).first_person_help;
    Mode descending = escape_mode();
    descending.descends = true;
    const std::vector<HelpLine> lines = suited_to(descending, all);
    CHECK(std::ranges::count(lines, "Wait, or take a stair", &HelpLine::meaning) == (keymap == Keymap::Modern ? 1 : 0));
    CHECK(std::ranges::count(lines, Action::Leap, &HelpLine::action) == 0);
    CHECK(std::ranges::count(suited_to(works_mode(), all), Action::Leap, &HelpLine::action) == 1);
}

}  // namespace shadowlight
