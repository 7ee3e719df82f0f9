#include "input/prompts.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "input/repertoire.hpp"
#include "rules/crafting.hpp"
#include "rules/missiles.hpp"
#include "settings/action_table.hpp"
#include "settings/bindings.hpp"

namespace shadowlight {
namespace {

using ActionNames = std::map<Action, std::string>;

// A short name for several controls that usually go together, and the full one for it to stand in for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kControlGroups{{
    {"Wheel", "Wheel up Wheel down"},
    {"D-pad up, down", "D-pad up D-pad down"},
    {"D-pad left, right", "D-pad left D-pad right"},
}};

// Builds one screen's help. A line is left out if the device has none of its actions.
struct HelpWriter {
    const ActionNames& names;
    std::vector<HelpLine> lines;

    void add(std::initializer_list<Action> actions, const char* meaning) {
        std::string controls;
        if (std::ranges::none_of(actions, [&](Action action) { return names.contains(action); })) return;
        for (const Action action : actions)
            controls += (controls.empty() ? "" : " ") + (names.contains(action) ? names.at(action) : "–");
        for (const auto& [group, in_full] : kControlGroups)
            if (controls == in_full) controls = group;
        lines.push_back({controls, meaning, *actions.begin()});
    }

    // For what the inventory's page can do as well, and so needs no key.
    void add_those_bound(std::initializer_list<Action> actions, std::initializer_list<const char*> meanings) {
        HelpLine line{.action = *actions.begin()};
        const auto* meaning = meanings.begin();
        for (const Action action : actions) {
            const std::string words = *meaning++;
            if (!names.contains(action)) continue;
            line.controls += (line.controls.empty() ? "" : " ") + names.at(action);
            line.meaning += (line.meaning.empty() ? "" : ", ") + words;
        }
        if (line.meaning.empty()) return;
        line.meaning[0] = static_cast<char>(line.meaning[0] - 'a' + 'A');
        lines.push_back(line);
    }

    void add_compass_steps() {
        add({Action::North, Action::West, Action::South, Action::East}, "Step north, west, south, east");
        add({Action::NorthWest, Action::NorthEast, Action::SouthWest, Action::SouthEast}, "Step diagonally");
    }
};

std::vector<HelpLine> first_person_help(InputDevice device, const ActionNames& names) {
    HelpWriter help{names};
    if (device == InputDevice::Gamepad) {
        help.lines = {{"Left stick", "Walk"}, {"Right stick", "Look"}};
    } else {
        help.add_compass_steps();
    }
    if (names.contains(Action::StepLeft) || names.contains(Action::StepRight)) {
        help.add({Action::Forward, Action::StepLeft, Action::Back, Action::StepRight},
                 "Step forward, left, back, right");
    } else {
        help.add({Action::Forward, Action::Back}, "Step forward, back");
    }
    if (device == InputDevice::Keyboard) help.lines.push_back({"Mouse", "Look"});
    help.add({Action::TurnLeft, Action::TurnRight}, "Turn left, right");
    help.add({Action::Sprint}, device == InputDevice::Gamepad ? "Sprint, until you stop" : "Sprint, while held");
    help.add({Action::Leap}, "Leap, at the edge of a chasm");
    help.add({Action::CycleLight}, "Flashlight: off, low, high");
    help.add({Action::BrightenLight, Action::DimLight}, "Brighter, dimmer");
    help.add({Action::Crank}, "Crank the flashlight");
    help.add({Action::Wait}, "Wait, holding the beam");
    help.add({Action::Strike}, "Strike ahead, as a step does");
    help.add({Action::Descend, Action::Ascend}, "Take the stairs down, up");
    help.add({Action::Shoot}, "Shoot an arrow");
    help.add({Action::NextGear}, "Put another defence first");
    help.add({Action::Inventory}, "Inventory");
    help.add_those_bound({Action::Equipment, Action::InspectItem}, {"equipment", "inspect an object"});
    help.add_those_bound({Action::Wear, Action::TakeOff, Action::Use}, {"wear", "take off", "use"});
    help.add_those_bound({Action::Take, Action::Drop, Action::Destroy}, {"take", "drop", "destroy"});
    help.add_those_bound({Action::ListCreatures, Action::InspectCreature}, {"list creatures", "inspect one"});
    help.add({Action::ToggleMap}, "Map");
    help.add({Action::Journal}, "Journal");
    help.add({Action::Help}, "Help");
    help.add({Action::Pause}, names.contains(Action::Help) ? "Pause" : "Pause, help, journal");
    help.add({Action::Quit}, "Save and quit");
    return help.lines;
}

std::vector<HelpLine> map_help(InputDevice device, const ActionNames& names) {
    if (device == InputDevice::Gamepad) return {{"Left stick", "Step by the compass"}, {"Right stick", "Aim the beam"}};
    HelpWriter help{names};
    help.add_compass_steps();
    help.lines.push_back({"Mouse", "Aim the beam"});
    help.add({Action::AimLeft, Action::AimRight}, "Aim left, right");
    return help.lines;
}

bool is_taken_by_sprint(const MoveRules& moves, const ControlSettings& settings, Binding binding) {
    const bool may_be = is_shifted(binding.control) || binding.action == host_of(Action::Sprint);
    return moves.sprints && may_be && bound_action(settings, InputContext::Map, binding.control) == binding.action &&
           action_with(moves, settings, InputContext::Map, binding.control) != binding.action;
}

// For a binding that goes by a character: whether the keys that type it all do something else.
bool is_shadowed(const MoveRules& moves, const ControlSettings& settings, InputContext context,
                 const KeyboardLayout& layout, Binding binding) {
    if (!goes_by_character(binding.control)) return false;
    const auto character = static_cast<char32_t>(binding.control);
    std::vector<Control> keys;
    for (const auto& entry : layout.characters())
        if (layout.typed_by(entry.first) == character) keys.push_back(entry.first);
    const Control on_us_keyboard = *control_typing(static_cast<char>(character));
    if (layout.typed_by(on_us_keyboard) == 0) keys.push_back(on_us_keyboard);
    const std::optional<Action> meant = action_with(moves, settings, context, binding.control);
    return !keys.empty() && std::ranges::none_of(keys, [&](Control key) {
        return action_with(moves, settings, context, key, character) == meant;
    });
}

}  // namespace

std::vector<HelpLine> suited_to(const Mode& mode, std::vector<HelpLine> lines) {
    std::erase_if(lines, [&](const HelpLine& line) { return line.action && !has_use_for(mode, *line.action); });
    for (HelpLine& line : lines) {
        if (line.action == Action::CycleLight && !mode.beam.switches_off) line.meaning = "Flashlight: low, high";
        if (line.action == Action::Shoot && mode.fights) line.meaning = "Shoot, with a ranged weapon";
        if (line.takes_stairs && mode.descends) line.meaning = "Wait, or take a stair";
        if (line.action == Action::Strike && mode.moves.strikes) line.meaning = "Strike";
        if (line.action == Action::Shoot && has_things_to_throw(mode)) line.meaning = "Throw";
        if (line.action == Action::NextGear && has_things_to_throw(mode)) line.meaning = "Choose what to throw";
        if (line.action == Action::Inventory && has_recipes(mode)) line.meaning = "Inventory and crafting";
    }
    return lines;
}

std::string Prompts::label_of(Control control) const {
    return (is_shifted(control) ? "Shift+" : "") + layout.legend_of(unshifted(control));
}

Prompts make_prompts(InputDevice device, const ControlSettings& settings, const KeyboardLayout& layout,
                     const MoveRules& moves) {
    Prompts prompts{.device = device, .layout = layout};
    const auto names_in = [&](InputContext context) {
        ActionNames names;
        for (const Binding& binding : bindings_for(settings, context)) {
            if (device_of(binding.control) != device || is_taken_by_sprint(moves, settings, binding)) continue;
            if (is_shadowed(moves, settings, context, layout, binding)) continue;
            names.emplace(binding.action, prompts.label_of(binding.control));
        }
        return names;
    };
    prompts.names = names_in(InputContext::FirstPerson);
    prompts.first_person_help = first_person_help(device, prompts.names);
    for (HelpLine& line : prompts.first_person_help)
        line.takes_stairs = line.action == Action::Wait && waiting_takes_stairs(settings.keymap, device);
    prompts.map_help = map_help(device, names_in(InputContext::Map));
    prompts.names.merge(names_in(InputContext::Map));
    prompts.names.merge(names_in(InputContext::Menu));
    return prompts;
}

}  // namespace shadowlight
