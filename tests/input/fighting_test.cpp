// The controls in a mode that fights and descends.
#include "input/desk.hpp"
#include "input/prompts.hpp"
#include "support/catch.hpp"
#include "support/vault.hpp"

namespace shadowlight {
namespace {

bool is_unhurt(const Desk& desk) {
    const Creature& creature = desk.world.floor().creatures.at(0);
    return creature.health == creature.full_health;
}

Desk desk_on_a_stair() {
    World world = vault_on({"@.."});
    world.floor().level.tiles[{0, 0}] = Tile::Hatch;
    return {InputContext::FirstPerson, world};
}

}  // namespace

TEST_CASE("a held key walks up to a creature and stops, and each press after that is one blow") {
    Desk desk(InputContext::FirstPerson, vault_on({"@..A"}));
    desk.world.player.light = Light::Off;
    desk.world.mode.senses.sight = 0;  // or the sight of it would stop the walk first
    desk.hold(Control::W, 3.0F);
    CHECK(desk.world.player.cell == Cell{2, 0});
    CHECK(is_unhurt(desk));
    desk.steps.clear();
    desk.hold(Control::W, 3.0F);
    CHECK(desk.steps.size() == 1);
    CHECK_FALSE(is_unhurt(desk));
}

TEST_CASE("a step that is steered round a wall never becomes a blow") {
    Desk desk(InputContext::FirstPerson, vault_on({"###", "@##", ".A."}));
    desk.pending.emplace_back(MouseTurned{{150.0F, 0.0F}});
    desk.tap(Control::W);
    desk.pass(0.5F);
    CHECK(desk.steps == Directions{Direction::East});
    CHECK(is_unhurt(desk));
}

TEST_CASE("a strike finds a creature a little to one side, and without one is not a step") {
    const Control control = GENERATE(Control::MouseLeft, Control::PadRightTrigger);
    const bool is_near = GENERATE(true, false);
    Desk desk(InputContext::FirstPerson, vault_on({"@..", is_near ? ".A." : "..A"}));
    desk.tap(control);
    desk.pass(0.5F);
    CHECK(desk.world.player.cell == Cell{0, 0});
    CHECK(desk.world.turn == (is_near ? 1 : 0));
    CHECK(is_unhurt(desk) != is_near);
}

TEST_CASE("waiting takes a stair, but on the keys of the roguelike keymap") {
    Desk desk = desk_on_a_stair();
    desk.settings.controls.keymap = GENERATE(Keymap::Modern, Keymap::Roguelike);
    const Control control = GENERATE(Control::Period, Control::PadA);
    desk.tap(control);
    desk.pass(0.5F);
    const bool waits = desk.settings.controls.keymap == Keymap::Roguelike && control == Control::Period;
    CHECK(desk.world.level_number == (waits ? 1 : 2));
}

TEST_CASE("a shifted full stop goes down, and is named for what it types") {
    Desk desk = desk_on_a_stair();
    desk.settings.controls.keymap = Keymap::Roguelike;
    desk.pending.emplace_back(Pressed{Control::Period, true});
    desk.pass(0.1F);
    CHECK(desk.world.level_number == 2);
    const Prompts prompts = make_prompts(InputDevice::Keyboard, desk.settings.controls);
    CHECK(prompts.name_of(Action::Descend) == ">");
    CHECK(prompts.name_of(Action::InspectItem) == "Shift+I");
}

TEST_CASE("a strike at a wall is passed on, so that it can be shown") {
    Desk desk(InputContext::FirstPerson, vault_on({"@#"}));
    desk.tap(Control::MouseLeft);
    desk.pass(0.5F);
    REQUIRE(desk.commands.size() == 1);
    CHECK(std::holds_alternative<Strike>(desk.commands.front()));
    CHECK(desk.world.turn == 0);
}

}  // namespace shadowlight
