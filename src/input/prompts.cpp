#include "input/prompts.hpp"

#include <initializer_list>

#include "settings/bindings.hpp"

namespace shadowlight {
namespace {

using ActionNames = std::map<Action, std::string>;

// The fonts have Latin letters only. Keyboards of other scripts carry the US letters too, so those serve.
std::string label_of(Control control, const KeyboardLayout& layout) {
    constexpr unsigned char kLastLatin1LeadByte = 0xC3;
    std::string typed = layout && is_printable(control) ? layout(control) : "";
    if (typed.empty() || static_cast<unsigned char>(typed[0]) > kLastLatin1LeadByte) return standard_name(control);
    if (typed[0] >= 'a' && typed[0] <= 'z') typed[0] = static_cast<char>(typed[0] - 'a' + 'A');
    return typed;
}

// Builds one screen's help. A line is left out if the device lacks any of its actions.
struct HelpWriter {
    const ActionNames& names;
    std::vector<HelpLine> lines;

    void add(std::initializer_list<Action> actions, const char* meaning) {
        std::string controls;
        for (const Action action : actions) {
            if (!names.contains(action)) return;
            controls += (controls.empty() ? "" : " ") + names.at(action);
        }
        lines.push_back({controls, meaning});
    }

    void add_compass_steps() {
        add({Action::North, Action::West, Action::South, Action::East}, "Step north, west, south, east");
        add({Action::NorthWest, Action::NorthEast, Action::SouthWest, Action::SouthEast}, "Step diagonally");
    }
};

std::vector<HelpLine> first_person_help(InputDevice device, const ActionNames& names) {
    HelpWriter help{names};
    if (device == InputDevice::Gamepad) {
        help.lines = {{"Left stick", "Walk"}, {"Right stick", "Look"}, {"D-pad", "Step forward, back; turn"}};
    } else {
        help.add({Action::Forward, Action::StepLeft, Action::Back, Action::StepRight},
                 "Step forward, left, back, right");
        help.add_compass_steps();
        help.lines.push_back({"Mouse", "Look"});
        help.add({Action::TurnLeft, Action::TurnRight}, "Turn left, right");
    }
    help.add({Action::CycleLight}, "Flashlight: off, low, high");
    if (device == InputDevice::Gamepad) {
        help.add({Action::BrightenLight, Action::DimLight}, "Brighter, dimmer");
    } else {
        help.lines.push_back({"Wheel", "Brighter, dimmer"});
    }
    help.add({Action::Crank}, "Crank the flashlight");
    help.add({Action::Wait}, "Wait, holding the beam");
    help.add({Action::ToggleMap}, "Map");
    help.add({Action::Journal}, "Journal");
    help.add({Action::Help}, "Help");
    help.add({Action::Pause}, device == InputDevice::Gamepad ? "Pause, help, journal" : "Pause");
    return help.lines;
}

std::vector<HelpLine> map_help(InputDevice device, const ActionNames& names) {
    if (device == InputDevice::Gamepad) return {{"Left stick", "Step by the compass"}, {"Right stick", "Aim the beam"}};
    HelpWriter help{names};
    help.add_compass_steps();
    help.lines.push_back({"Mouse", "Aim the beam"});
    return help.lines;
}

}  // namespace

Prompts make_prompts(InputDevice device, Keymap keymap, const KeyboardLayout& layout) {
    const auto names_in = [&](InputContext context) {
        ActionNames names;
        for (const Binding& binding : bindings_for(keymap, context)) {
            if (device_of(binding.control) == device) names.emplace(binding.action, label_of(binding.control, layout));
        }
        return names;
    };
    Prompts prompts{.device = device, .names = names_in(InputContext::FirstPerson)};
    prompts.first_person_help = first_person_help(device, prompts.names);
    prompts.map_help = map_help(device, names_in(InputContext::Map));
    prompts.names.merge(names_in(InputContext::Map));
    prompts.names.merge(names_in(InputContext::Menu));
    return prompts;
}

}  // namespace shadowlight
