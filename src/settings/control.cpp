#include "settings/control.hpp"

namespace shadowlight {

std::string standard_name(Control control) {
    const int code = static_cast<int>(control);
    if (is_printable(control) && code < 128) return {static_cast<char>(code)};
    if (control >= Control::Num1 && control <= Control::Num9) {
        return "Num " + std::to_string(code - static_cast<int>(Control::Num1) + 1);
    }
    switch (control) {
        case Control::Space: return "Space";
        case Control::Escape: return "Esc";
        case Control::Enter: return "Enter";
        case Control::Tab: return "Tab";
        case Control::Backspace: return "Backspace";
        case Control::Right: return "Right";
        case Control::Left: return "Left";
        case Control::Down: return "Down";
        case Control::Up: return "Up";
        case Control::F1: return "F1";
        case Control::F3: return "F3";
        case Control::NumEnter: return "Num Enter";
        case Control::WheelUp: return "Wheel up";
        case Control::WheelDown: return "Wheel down";
        case Control::PadA: return "A";
        case Control::PadB: return "B";
        case Control::PadX: return "X";
        case Control::PadY: return "Y";
        case Control::PadLeftBumper: return "LB";
        case Control::PadRightBumper: return "RB";
        case Control::PadBack: return "Back";
        case Control::PadStart: return "Start";
        case Control::PadGuide: return "Guide";
        case Control::PadLeftStick: return "Left stick click";
        case Control::PadRightStick: return "Right stick click";
        case Control::PadUp: return "D-pad up";
        case Control::PadRight: return "D-pad right";
        case Control::PadDown: return "D-pad down";
        case Control::PadLeft: return "D-pad left";
        default: return "Key " + std::to_string(code);
    }
}

}  // namespace shadowlight
