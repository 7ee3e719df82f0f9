#include "input/prompts.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "input/repertoire.hpp"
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
    help.add({Action::CycleLight}, "Flashlight: off, low, high");
    help.add({Action::BrightenLight, Action::DimLight}, "Brighter, dimmer");
    help.add({Action::Crank}, "Crank the flashlight");
    help.add({Action::Wait}, "Wait, holding the beam");
    help.add({Action::Shoot}, "Shoot an arrow");
    help.add({Action::NextDefence}, "Put another defence first");
    help.add({Action::Inventory}, "Inventory");
    help.add({Action::ToggleMap}, "Map");
    help.add({Action::Journal}, "Journal");
    help.add({Action::Help}, "Help");
    help.add({Action::Pause}, names.contains(Action::Help) ? "Pause" : "Pause, help, journal");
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

}  // namespace

std::vector<HelpLine> suited_to(const Mode& mode, std::vector<HelpLine> lines) {
    std::erase_if(lines, [&](const HelpLine& line) { return line.action && !has_use_for(mode, *line.action); });
    for (HelpLine& line : lines)
        if (line.action == Action::CycleLight && !mode.beam.switches_off) line.meaning = "Flashlight: low, high";
    return lines;
}

// The fonts have Latin letters only. Keyboards of other scripts carry the US letters too, so those serve.
std::string Prompts::label_of(Control control) const {
    constexpr unsigned char kLastLatin1LeadByte = 0xC3;
    std::string typed = layout && is_printable(control) ? layout(control) : "";
    if (typed.empty() || static_cast<unsigned char>(typed[0]) > kLastLatin1LeadByte) return standard_name(control);
    if (typed[0] >= 'a' && typed[0] <= 'z') typed[0] = static_cast<char>(typed[0] - 'a' + 'A');
    return typed;
}

Prompts make_prompts(InputDevice device, const ControlSettings& settings, const KeyboardLayout& layout) {
    Prompts prompts{.device = device, .layout = layout};
    const auto names_in = [&](InputContext context) {
        ActionNames names;
        for (const Binding& binding : bindings_for(settings, context)) {
            if (device_of(binding.control) == device) names.emplace(binding.action, prompts.label_of(binding.control));
        }
        return names;
    };
    prompts.names = names_in(InputContext::FirstPerson);
    prompts.first_person_help = first_person_help(device, prompts.names);
    prompts.map_help = map_help(device, names_in(InputContext::Map));
    prompts.names.merge(names_in(InputContext::Map));
    prompts.names.merge(names_in(InputContext::Menu));
    return prompts;
}

}  // namespace shadowlight
