#include "settings/bindings.hpp"
#include "support/catch.hpp"

namespace shadowlight::settings {
namespace {

std::optional<Action> roguelike_action(char typed, InputContext context) {
    return bound_action({Keymap::Roguelike}, context, control_typing(typed).value());
}

}  // namespace

TEST_CASE("the roguelike keymap has the keys of the genre, in both views") {
    using enum Action;
    const InputContext context = GENERATE(InputContext::FirstPerson, InputContext::Map);
    const std::map<std::string, Action> meanings{
        {"y7", NorthWest}, {"k8", North},        {"u9", NorthEast}, {"h4", West},       {"l6", East},
        {"b1", SouthWest}, {"j2", South},        {"n3", SouthEast}, {".5", Wait},       {"<", Ascend},
        {">", Descend},    {"m", ListCreatures}, {"w", Wear},       {"t", TakeOff},     {"d", Drop},
        {"x", Destroy},    {"i", Inventory},     {"e", Equipment},  {"I", InspectItem}, {"L", InspectCreature},
        {"Q", Quit},       {"?", Help}};
    for (const auto& [keys, action] : meanings)
        for (const char key : keys) CHECK(roguelike_action(key, context) == action);
}

TEST_CASE("a shifted key has a name, and does what the plain key does unless it is bound itself") {
    CHECK(control_named("shift+.", InputDevice::Keyboard) == control_typing('>'));
    CHECK(control_named(standard_name(Control::Greater), InputDevice::Keyboard) == Control::Greater);
    CHECK(standard_name(shifted(Control::L)) == "Shift+L");
    CHECK(bound_action({}, InputContext::FirstPerson, shifted(Control::W)) == Action::Forward);
    CHECK(bound_action({}, InputContext::FirstPerson, shifted(Control::Period)) == Action::Descend);
}

TEST_CASE("an action of Depths gives way to a key that an older settings file has put to use") {
    ControlSettings settings;
    settings.rebound[{Action::Crank, InputDevice::Keyboard}] = {Control::MouseLeft};
    CHECK(controls_of(settings, Action::Strike, InputDevice::Keyboard).empty());
    CHECK_FALSE(conflict_of(settings, {Control::MouseLeft, Action::Crank}));
}

}  // namespace shadowlight::settings
