// The controls in a mode that fights and descends.
#include "input/prompts.hpp"
#include "input/test_controls.hpp"
#include "support/catch.hpp"
#include "support/vault.hpp"

namespace shadowlight::input {
namespace {

bool is_unhurt(const TestControls& desk) {
    const rules::Creature& creature = desk.world.floor().creatures.at(0);
    return creature.health == creature.full_health;
}

TestControls desk_on_a_stair() {
    rules::World world = vault_on({"@.."});
    world.floor().level.tiles[{0, 0}] = levels::Tile::Hatch;
    return {settings::InputContext::FirstPerson, world};
}

}  // namespace

TEST_CASE("a held key walks up to a creature and stops, and each press after that is one blow") {
    TestControls desk(settings::InputContext::FirstPerson, vault_on({"@..A"}));
    desk.world.player.light = rules::Light::Off;
    desk.world.mode.senses.sight = 0;  // or the sight of it would stop the walk first
    desk.hold(settings::Control::W, 3.0F);
    CHECK(desk.world.player.cell == Cell{2, 0});
    CHECK(is_unhurt(desk));
    desk.steps.clear();
    desk.hold(settings::Control::W, 3.0F);
    CHECK(desk.steps.size() == 1);
    CHECK_FALSE(is_unhurt(desk));
}

TEST_CASE("a step that is steered round a wall never becomes a blow") {
    TestControls desk(settings::InputContext::FirstPerson, vault_on({"###", "@##", ".A."}));
    desk.pending.emplace_back(MouseTurned{{150.0F, 0.0F}});
    desk.tap(settings::Control::W);
    desk.pass(0.5F);
    CHECK(desk.steps == Directions{Direction::East});
    CHECK(is_unhurt(desk));
}

TEST_CASE("a strike finds a creature a little to one side, and without one is not a step") {
    const settings::Control control = GENERATE(settings::Control::MouseLeft, settings::Control::PadRightTrigger);
    const bool is_near = GENERATE(true, false);
    TestControls desk(settings::InputContext::FirstPerson, vault_on({"@..", is_near ? ".A." : "..A"}));
    desk.tap(control);
    desk.pass(0.5F);
    CHECK(desk.world.player.cell == Cell{0, 0});
    CHECK(desk.world.turn == (is_near ? 1 : 0));
    CHECK(is_unhurt(desk) != is_near);
}

TEST_CASE("waiting takes a stair, but on the keys of the roguelike keymap") {
    TestControls desk = desk_on_a_stair();
    desk.settings.controls.keymap = GENERATE(settings::Keymap::Modern, settings::Keymap::Roguelike);
    const settings::Control control = GENERATE(settings::Control::Period, settings::Control::PadA);
    desk.tap(control);
    desk.pass(0.5F);
    const bool waits =
        desk.settings.controls.keymap == settings::Keymap::Roguelike && control == settings::Control::Period;
    CHECK(desk.world.level_number == (waits ? 1 : 2));
}

TEST_CASE("a shifted full stop goes down, and is named for what it types") {
    TestControls desk = desk_on_a_stair();
    desk.settings.controls.keymap = settings::Keymap::Roguelike;
    desk.pending.emplace_back(Pressed{settings::Control::Period, true});
    desk.pass(0.1F);
    CHECK(desk.world.level_number == 2);
    const Prompts prompts = make_prompts(settings::InputDevice::Keyboard, desk.settings.controls);
    CHECK(prompts.name_of(settings::Action::Descend) == ">");
    CHECK(prompts.name_of(settings::Action::InspectItem) == "Shift+I");
}

TEST_CASE("a strike at a wall is passed on, so that it can be shown") {
    TestControls desk(settings::InputContext::FirstPerson, vault_on({"@#"}));
    desk.tap(settings::Control::MouseLeft);
    desk.pass(0.5F);
    REQUIRE(desk.commands.size() == 1);
    CHECK(std::holds_alternative<rules::Strike>(desk.commands.front()));
    CHECK(desk.world.turn == 0);
}

}  // namespace shadowlight::input
