#pragma once

#include <cstdint>
#include <string>

#include "settings/action.hpp"

namespace shadowlight {

// Something that can be pressed. A key is a place on the keyboard, named for what a US layout has there, and numbered
// as GLFW numbers it, so that one with no name here is still a Control.
// clang-format off
enum class Control : std::uint16_t {
    Space = ' ', Period = '.',
    A = 'A', B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Escape = 256, Enter, Tab, Backspace,
    Right = 262, Left, Down, Up,
    F1 = 290, F3 = 292,
    Num1 = 321, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    NumEnter = 335,

    WheelUp = 400, WheelDown,

    // In the order of GLFW's gamepad buttons.
    PadA = 500, PadB, PadX, PadY, PadLeftBumper, PadRightBumper, PadBack, PadStart, PadGuide,
    PadLeftStick, PadRightStick, PadUp, PadRight, PadDown, PadLeft,
};
// clang-format on

constexpr InputDevice device_of(Control control) {
    return control >= Control::PadA ? InputDevice::Gamepad : InputDevice::Keyboard;
}

// True for a key whose label depends on the keyboard's layout.
constexpr bool is_printable(Control control) { return control > Control::Space && control < Control::Escape; }

// Its name on a US keyboard or an Xbox pad.
std::string standard_name(Control control);

}  // namespace shadowlight
