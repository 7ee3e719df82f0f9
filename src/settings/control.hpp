#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "settings/action.hpp"

namespace shadowlight::settings {

// Something that can be pressed. A key is a place on the keyboard, named for what a US layout has there, and numbered
// as GLFW numbers it, so that one with no name here is still a Control. Less, Greater and Question are no places:
// each is whichever key, with whatever held, types that character.
// clang-format off
enum class Control : std::uint16_t {
    Space = ' ', Comma = ',', Period = '.', Slash = '/',
    Less = '<', Greater = '>', Question = '?',
    A = 'A', B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    World1 = 161, World2,  // the keys that a US keyboard lacks
    Escape = 256, Enter, Tab, Backspace, Insert, Delete, Right, Left, Down, Up, PageUp, PageDown, Home, End,
    CapsLock = 280, ScrollLock, NumLock, PrintScreen, Break,
    F1 = 290, F3 = 292, F12 = 301, F25 = 314,
    Num0 = 320, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    NumPoint, NumDivide, NumTimes, NumMinus, NumPlus, NumEnter, NumEquals,
    LeftShift = 340, LeftCtrl, RightShift = 344, RightCtrl, MenuKey = 348,

    WheelUp = 400, WheelDown,
    MouseLeft, MouseRight, MouseMiddle, Mouse4, Mouse5,

    // In the order of GLFW's gamepad buttons, and then the triggers.
    PadA = 500, PadB, PadX, PadY, PadLeftBumper, PadRightBumper, PadBack, PadStart, PadGuide,
    PadLeftStick, PadRightStick, PadUp, PadRight, PadDown, PadLeft, PadLeftTrigger, PadRightTrigger,
};
// clang-format on

// True for a key whose label depends on the keyboard's layout.
constexpr bool is_printable(Control control) { return control > Control::Space && control < Control::Escape; }

// The control that goes by this character, if one does.
constexpr std::optional<Control> character_control(char32_t character) {
    const bool has_one = character == U'<' || character == U'>' || character == U'?';
    return has_one ? std::optional(static_cast<Control>(character)) : std::nullopt;
}
constexpr bool is_character_control(Control control) {
    return character_control(static_cast<char32_t>(control)).has_value();
}

// A printable key with Shift held is a control of its own. Shift makes no difference to any other.
inline constexpr int kShiftBit = 1 << 10;
constexpr Control shifted(Control key) {
    return is_printable(key) && !is_character_control(key) ? static_cast<Control>(static_cast<int>(key) | kShiftBit)
                                                           : key;
}
constexpr Control unshifted(Control control) { return static_cast<Control>(static_cast<int>(control) & ~kShiftBit); }
constexpr bool is_shifted(Control control) { return control != unshifted(control); }

constexpr InputDevice device_of(Control control) {
    return unshifted(control) >= Control::PadA ? InputDevice::Gamepad : InputDevice::Keyboard;
}

// What a US keyboard types with it: 'i' for I, and '<' for a shifted comma. Nothing if it is no letter, digit or mark.
std::optional<char> character_of(Control control);

// The inverse, by place, for where characters are reported and not keys.
std::optional<Control> control_typing(char character);

// Its name on a US keyboard or an Xbox pad, which is also its name in the settings file. Empty for a key that cannot be
// bound: Alt and Super belong to the desktop.
std::string standard_name(Control control);

// The inverse, in capitals or not.
std::optional<Control> control_named(std::string_view name, InputDevice device);

}  // namespace shadowlight::settings
