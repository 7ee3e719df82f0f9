#include "terminal/keyboard.hpp"

#include <algorithm>

#include "input/repertoire.hpp"
#include "settings/action_table.hpp"
#include "settings/bindings.hpp"

namespace shadowlight {
namespace {

constexpr auto kNamedKeys = std::to_array<std::pair<Keystroke, Control>>({
    {U' ', Control::Space},
    {keystrokes::kEscape, Control::Escape},
    {keystrokes::kEnter, Control::Enter},
    {keystrokes::kTab, Control::Tab},
    {keystrokes::kBackspace, Control::Backspace},
    {keystrokes::kUp, Control::Up},
    {keystrokes::kDown, Control::Down},
    {keystrokes::kLeft, Control::Left},
    {keystrokes::kRight, Control::Right},
    {keystrokes::kF1, Control::F1},
    // As the number pad sends them when it is not locked.
    {keystrokes::kHome, Control::Num7},
    {keystrokes::kPageUp, Control::Num9},
    {keystrokes::kCentre, Control::Num5},
    {keystrokes::kEnd, Control::Num1},
    {keystrokes::kPageDown, Control::Num3},
});

using StandIn = std::pair<Keystroke, Action>;

constexpr auto kStandInsInPlay = std::to_array<StandIn>({{U'[', Action::AimLeft},
                                                         {U']', Action::AimRight},
                                                         {U'+', Action::BrightenLight},
                                                         {U'-', Action::DimLight},
                                                         {U'=', Action::Strike},
                                                         {U'\'', Action::Sprint},
                                                         {U'?', Action::Help},
                                                         {U'`', Action::Pause}});
constexpr auto kStandInsInMenus = std::to_array<StandIn>({{U'q', Action::Cancel}, {U'?', Action::Help}});

// In the order in which they are preferred as an action's name.
constexpr std::u32string_view kNameableKeys =
    U"\x1B"
    U"abcdefghijklmnopqrstuvwxyz.<>?[]+-,=`';/\\ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789 \t\n";

std::string name_of_key(Keystroke key) {
    if (key > U' ') return {static_cast<char>(key)};
    return key == keystrokes::kEscape ? "Esc" : standard_name(*control_of(key));
}

std::vector<HelpLine> terminal_help(const Prompts& prompts, const ControlSettings& controls) {
    using enum Action;
    std::vector<HelpLine> lines;
    const auto add = [&](std::initializer_list<Action> actions, std::string_view meaning) {
        std::string keys;
        for (const Action action : actions)
            if (prompts.names.contains(action)) keys += (keys.empty() ? "" : " ") + prompts.name_of(action);
        if (!keys.empty()) lines.push_back({keys, std::string(meaning), *actions.begin()});
    };
    const auto add_unless_bound = [&](Keystroke key, const char* then, const char* meaning) {
        if (!action_of(key, controls, InputContext::Map)) lines.push_back({name_of_key(key) + then, meaning});
    };
    add({North, West, South, East}, "Step north, west, south, east; or arrows, or digits");
    add({NorthWest, NorthEast, SouthWest, SouthEast}, "Step north-west, north-east, south-west, south-east");
    add_unless_bound(kHoldBeamKey, "", "Hold the beam, so that steps do not turn it; or let it go");
    add_unless_bound(kFaceKey, " and a step", "Face that way, without moving");
    add({AimLeft, AimRight}, "Aim a little to the left, to the right");
    if (prompts.names.contains(Sprint)) lines.push_back({prompts.name_of(Sprint) + " and a step", "Sprint", Sprint});
    add({Leap}, "Leap, at the edge of a chasm");
    add({Wait}, "Wait");
    add({CycleLight}, "Flashlight: off, low, high");
    add({BrightenLight, DimLight}, "Brighter, dimmer");
    add({Crank}, "Crank the flashlight");
    add({Strike}, "Strike ahead, as a step does");
    add({Shoot}, "Shoot");
    add({NextGear}, "Put another defence first");
    add({Descend, Ascend}, "Take the stairs down, up");
    add({Inventory}, "Inventory");
    for (const Action action :
         {Equipment, Wear, TakeOff, Use, Take, Drop, Destroy, InspectItem, ListCreatures, InspectCreature})
        add({action}, bindable_of(action).label);
    add({ToggleMap}, "What is in sight, and what the letters mean");
    add({Journal}, "Journal");
    add_unless_bound(kHistoryKey, "", "Earlier messages");
    add({Pause}, "Pause");
    lines.push_back({name_of_key(kQuitKey), "Save and quit"});
    return lines;
}

}  // namespace

std::optional<Control> control_of(Keystroke key) {
    if (key > U' ' && key <= U'~') return control_typing(static_cast<char>(key));
    const auto* named = std::ranges::find(kNamedKeys, key, &std::pair<Keystroke, Control>::first);
    return named != kNamedKeys.end() ? std::optional(named->second) : std::nullopt;
}

std::optional<Action> action_of(Keystroke key, const ControlSettings& controls, InputContext context,
                                const MoveRules& moves) {
    const MoveRules keyed{.leaps = moves.leaps};  // Shift cannot be held here, so capitals keep their own actions
    if (const std::optional<Control> control = control_of(key)) {
        const std::optional<Action> bound = bound_action(controls, context, *control);
        if (bound) return action_with(keyed, controls, context, *control).value_or(*bound);
    }
    if (key >= U'0' && key <= U'9')  // there is no telling whether it came from the number pad
        return bound_action(controls, context, static_cast<Control>(static_cast<int>(Control::Num0) + (key - U'0')));
    using StandIns = std::span<const StandIn>;
    const StandIns stand_ins = context == InputContext::Menu ? StandIns(kStandInsInMenus) : StandIns(kStandInsInPlay);
    const auto found = std::ranges::find(stand_ins, key, &StandIn::first);
    return found != stand_ins.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Direction> compass_step_of(Action action) {
    if (!is_compass_step(action)) return std::nullopt;
    return kDirections[static_cast<int>(action) - static_cast<int>(Action::North)];
}

Prompts terminal_prompts(const ControlSettings& controls) {
    Prompts prompts;
    for (const Keystroke key : kNameableKeys)
        for (const bool leaps : {false, true})
            if (const std::optional<Action> action = action_of(key, controls, InputContext::Map, {.leaps = leaps}))
                prompts.names.emplace(*action, name_of_key(key));
    prompts.first_person_help = terminal_help(prompts, controls);
    return prompts;
}

}  // namespace shadowlight
