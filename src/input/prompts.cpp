#include "input/prompts.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "input/mode_actions.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/items/gear.hpp"
#include "settings/bindings.hpp"

namespace shadowlight::input {
namespace {

using ActionNames = std::map<settings::Action, std::string>;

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

    void add(std::initializer_list<settings::Action> actions, const char* meaning) {
        std::string controls;
        if (std::ranges::none_of(actions, [&](settings::Action action) { return names.contains(action); })) return;
        for (const settings::Action action : actions)
            controls += (controls.empty() ? "" : " ") + (names.contains(action) ? names.at(action) : "–");
        for (const auto& [group, in_full] : kControlGroups)
            if (controls == in_full) controls = group;
        lines.push_back({controls, meaning, *actions.begin()});
    }

    // For what the inventory's page can do as well, and so needs no key.
    void add_those_bound(std::initializer_list<settings::Action> actions, std::initializer_list<const char*> meanings) {
        HelpLine line{.action = *actions.begin()};
        const auto* meaning = meanings.begin();
        for (const settings::Action action : actions) {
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
        add({settings::Action::North, settings::Action::West, settings::Action::South, settings::Action::East},
            "Step north, west, south, east");
        add({settings::Action::NorthWest, settings::Action::NorthEast, settings::Action::SouthWest,
             settings::Action::SouthEast},
            "Step diagonally");
    }
};

std::vector<HelpLine> first_person_help(settings::InputDevice device, const ActionNames& names) {
    HelpWriter help{names};
    if (device == settings::InputDevice::Gamepad) {
        help.lines = {{"Left stick", "Walk"}, {"Right stick", "Look"}};
    } else {
        help.add_compass_steps();
    }
    if (names.contains(settings::Action::StepLeft) || names.contains(settings::Action::StepRight)) {
        help.add({settings::Action::Forward, settings::Action::StepLeft, settings::Action::Back,
                  settings::Action::StepRight},
                 "Step forward, left, back, right");
    } else {
        help.add({settings::Action::Forward, settings::Action::Back}, "Step forward, back");
    }
    if (device == settings::InputDevice::Keyboard) help.lines.push_back({"Mouse", "Look"});
    help.add({settings::Action::TurnLeft, settings::Action::TurnRight}, "Turn left, right");
    help.add({settings::Action::Sprint},
             device == settings::InputDevice::Gamepad ? "Sprint, until you stop" : "Sprint, while held");
    help.add({settings::Action::Leap}, "Leap, at the edge of a chasm");
    help.add({settings::Action::CycleLight}, "Flashlight: off, low, high");
    help.add({settings::Action::BrightenLight, settings::Action::DimLight}, "Brighter, dimmer");
    help.add({settings::Action::Crank}, "Crank the flashlight");
    help.add({settings::Action::Wait}, "Wait, holding the beam");
    help.add({settings::Action::Strike}, "Strike ahead, as a step does");
    help.add({settings::Action::Descend, settings::Action::Ascend}, "Take the stairs down, up");
    help.add({settings::Action::Shoot}, "Shoot an arrow");
    help.add({settings::Action::NextGear}, "Put another defence first");
    help.add({settings::Action::Inventory}, "Inventory");
    help.add_those_bound({settings::Action::Equipment, settings::Action::InspectItem},
                         {"equipment", "inspect an object"});
    help.add_those_bound({settings::Action::Wear, settings::Action::TakeOff, settings::Action::Use},
                         {"wear", "take off", "use"});
    help.add_those_bound({settings::Action::Take, settings::Action::Drop, settings::Action::Destroy},
                         {"take", "drop", "destroy"});
    help.add_those_bound({settings::Action::ListCreatures, settings::Action::InspectCreature},
                         {"list creatures", "inspect one"});
    help.add({settings::Action::ToggleMap}, "Map");
    help.add({settings::Action::Journal}, "Journal");
    help.add({settings::Action::Help}, "Help");
    help.add({settings::Action::Pause}, names.contains(settings::Action::Help) ? "Pause" : "Pause, help, journal");
    help.add({settings::Action::Quit}, "Save and quit");
    return help.lines;
}

std::vector<HelpLine> map_help(settings::InputDevice device, const ActionNames& names) {
    if (device == settings::InputDevice::Gamepad)
        return {{"Left stick", "Step by the compass"}, {"Right stick", "Aim the beam"}};
    HelpWriter help{names};
    help.add_compass_steps();
    help.lines.push_back({"Mouse", "Aim the beam"});
    help.add({settings::Action::AimLeft, settings::Action::AimRight}, "Aim left, right");
    return help.lines;
}

bool is_taken_by_sprint(const ActionSet& actions, const settings::ControlSettings& settings,
                        settings::Binding binding) {
    const bool may_be =
        settings::is_shifted(binding.control) || binding.action == settings::host_of(settings::Action::Sprint);
    return actions.has(settings::Action::Sprint) && may_be &&
           settings::bound_action(settings, settings::InputContext::Map, binding.control) == binding.action &&
           resolve_action(actions, settings, settings::InputContext::Map, binding.control) != binding.action;
}

// For a binding that goes by a character: whether the keys that type it all do something else.
bool is_shadowed(const ActionSet& actions, const settings::ControlSettings& settings, settings::InputContext context,
                 const KeyboardLayout& layout, settings::Binding binding) {
    if (!settings::is_character_control(binding.control)) return false;
    const auto character = static_cast<char32_t>(binding.control);
    std::vector<settings::Control> keys;
    for (const auto& entry : layout.characters())
        if (layout.typed_by(entry.first) == character) keys.push_back(entry.first);
    const settings::Control on_us_keyboard = *settings::control_typing(static_cast<char>(character));
    if (layout.typed_by(on_us_keyboard) == 0) keys.push_back(on_us_keyboard);
    const std::optional<settings::Action> meant = resolve_action(actions, settings, context, binding.control);
    return !keys.empty() && std::ranges::none_of(keys, [&](settings::Control key) {
        return resolve_action(actions, settings, context, key, character) == meant;
    });
}

}  // namespace

std::vector<HelpLine> adapt_to_mode(const rules::Mode& mode, std::vector<HelpLine> lines) {
    std::erase_if(lines, [&](const HelpLine& line) { return line.action && !is_action_available(mode, *line.action); });
    for (HelpLine& line : lines) {
        if (line.action == settings::Action::CycleLight && !mode.beam.switches_off)
            line.meaning = "Flashlight: low, high";
        if (line.action == settings::Action::Shoot && mode.fights) line.meaning = "Shoot, with a ranged weapon";
        if (line.takes_stairs && mode.descends) line.meaning = "Wait, or take a stair";
        if (line.action == settings::Action::Strike && mode.moves.strikes) line.meaning = "Strike";
        if (line.action == settings::Action::Shoot && rules::has_throwables(mode)) line.meaning = "Throw";
        if (line.action == settings::Action::NextGear && rules::has_throwables(mode))
            line.meaning = "Choose what to throw";
        if (line.action == settings::Action::Inventory && rules::has_recipes(mode))
            line.meaning = "Inventory and crafting";
    }
    return lines;
}

std::string Prompts::label_of(settings::Control control) const {
    return (settings::is_shifted(control) ? "Shift+" : "") + layout.legend_of(settings::unshifted(control));
}

Prompts make_prompts(settings::InputDevice device, const settings::ControlSettings& settings,
                     const KeyboardLayout& layout, const ActionSet& actions) {
    Prompts prompts{.device = device, .layout = layout};
    const auto names_in = [&](settings::InputContext context) {
        ActionNames names;
        for (const settings::Binding& binding : settings::bindings_for(settings, context)) {
            if (settings::device_of(binding.control) != device || is_taken_by_sprint(actions, settings, binding))
                continue;
            if (is_shadowed(actions, settings, context, layout, binding)) continue;
            names.emplace(binding.action, prompts.label_of(binding.control));
        }
        return names;
    };
    prompts.names = names_in(settings::InputContext::FirstPerson);
    prompts.first_person_help = first_person_help(device, prompts.names);
    for (HelpLine& line : prompts.first_person_help)
        line.takes_stairs = line.action == settings::Action::Wait && waiting_takes_stairs(settings.keymap, device);
    prompts.map_help = map_help(device, names_in(settings::InputContext::Map));
    prompts.names.merge(names_in(settings::InputContext::Map));
    prompts.names.merge(names_in(settings::InputContext::Menu));
    return prompts;
}

}  // namespace shadowlight::input
