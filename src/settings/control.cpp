#include "settings/control.hpp"

#include <algorithm>
#include <array>

namespace shadowlight::settings {
namespace {

struct ControlName {
    Control control;
    std::string_view name;
};

constexpr std::string_view kCharacterKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789`-=[]\\;',./";
constexpr std::string_view kShiftedCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ)!@#$%^&*(~_+{}|:\"<>?";
static_assert(kCharacterKeys.size() == kShiftedCharacters.size());

// clang-format off
constexpr auto kControlNames = std::to_array<ControlName>({
    {Control::Space, "Space"}, {Control::World1, "World 1"}, {Control::World2, "World 2"},
    {Control::Escape, "Esc"}, {Control::Enter, "Enter"}, {Control::Tab, "Tab"}, {Control::Backspace, "Backspace"},
    {Control::Insert, "Insert"}, {Control::Delete, "Delete"}, {Control::Home, "Home"}, {Control::End, "End"},
    {Control::PageUp, "Page up"}, {Control::PageDown, "Page down"},
    {Control::Right, "Right"}, {Control::Left, "Left"}, {Control::Down, "Down"}, {Control::Up, "Up"},
    {Control::CapsLock, "Caps lock"}, {Control::ScrollLock, "Scroll lock"}, {Control::NumLock, "Num lock"},
    {Control::PrintScreen, "Print screen"}, {Control::Break, "Break"}, {Control::MenuKey, "Menu"},
    {Control::NumPoint, "Num ."}, {Control::NumDivide, "Num /"}, {Control::NumTimes, "Num *"},
    {Control::NumMinus, "Num -"}, {Control::NumPlus, "Num +"}, {Control::NumEquals, "Num ="},
    {Control::NumEnter, "Num Enter"},
    {Control::LeftShift, "Left Shift"}, {Control::RightShift, "Right Shift"},
    {Control::LeftCtrl, "Left Ctrl"}, {Control::RightCtrl, "Right Ctrl"},

    {Control::WheelUp, "Wheel up"}, {Control::WheelDown, "Wheel down"},
    {Control::MouseLeft, "Left click"}, {Control::MouseRight, "Right click"}, {Control::MouseMiddle, "Middle click"},
    {Control::Mouse4, "Mouse 4"}, {Control::Mouse5, "Mouse 5"},

    {Control::PadA, "A"}, {Control::PadB, "B"}, {Control::PadX, "X"}, {Control::PadY, "Y"},
    {Control::PadLeftBumper, "LB"}, {Control::PadRightBumper, "RB"},
    {Control::PadLeftTrigger, "LT"}, {Control::PadRightTrigger, "RT"},
    {Control::PadLeftStick, "LS"}, {Control::PadRightStick, "RS"},
    {Control::PadBack, "Back"}, {Control::PadStart, "Start"}, {Control::PadGuide, "Guide"},
    {Control::PadUp, "D-pad up"}, {Control::PadRight, "D-pad right"},
    {Control::PadDown, "D-pad down"}, {Control::PadLeft, "D-pad left"},
});
// clang-format on

char to_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

}  // namespace

std::optional<char> character_of(Control control) {
    const int code = static_cast<int>(unshifted(control));
    if (is_character_control(control)) return static_cast<char>(code);
    const std::size_t place = code < 128 ? kCharacterKeys.find(static_cast<char>(code)) : std::string_view::npos;
    if (place == std::string_view::npos) return std::nullopt;
    return is_shifted(control) ? kShiftedCharacters[place] : to_lower(kCharacterKeys[place]);
}

std::optional<Control> control_typing(char character) {
    for (const char key : kCharacterKeys)
        for (const Control control : {static_cast<Control>(key), shifted(static_cast<Control>(key))})
            if (character_of(control) == character) return control;
    return std::nullopt;
}

std::string standard_name(Control control) {
    if (is_shifted(control)) {
        const std::string key = standard_name(unshifted(control));
        return key.empty() ? key : "Shift+" + key;
    }
    const int code = static_cast<int>(control);
    if (character_of(control)) return {static_cast<char>(code)};
    if (control >= Control::F1 && control <= Control::F25) {
        return "F" + std::to_string(code - static_cast<int>(Control::F1) + 1);
    }
    if (control >= Control::Num0 && control <= Control::Num9) {
        return "Num " + std::to_string(code - static_cast<int>(Control::Num0));
    }
    const auto* const named = std::ranges::find(kControlNames, control, &ControlName::control);
    return named != kControlNames.end() ? std::string(named->name) : std::string();
}

std::optional<Control> control_named(std::string_view name, InputDevice device) {
    if (name.empty()) return std::nullopt;
    for (int code = 0; code <= static_cast<int>(Control::PadRightTrigger); ++code) {
        const auto control = static_cast<Control>(code);
        if (device_of(control) != device) continue;
        for (const Control each : {control, shifted(control)})
            if (std::ranges::equal(standard_name(each), name, {}, to_lower, to_lower)) return each;
    }
    return std::nullopt;
}

}  // namespace shadowlight::settings
