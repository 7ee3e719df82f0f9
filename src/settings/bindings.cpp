#include "settings/bindings.hpp"

#include <array>
#include <span>

namespace shadowlight {
namespace {

// clang-format off
constexpr auto kEverywhereBindings = std::to_array<Binding>({
    {Control::H, Action::Help}, {Control::F1, Action::Help},
    {Control::J, Action::Journal},
    {Control::PadStart, Action::Pause},
});

constexpr auto kMenuBindings = std::to_array<Binding>({
    {Control::Up, Action::MenuUp}, {Control::W, Action::MenuUp}, {Control::PadUp, Action::MenuUp},
    {Control::Down, Action::MenuDown}, {Control::S, Action::MenuDown}, {Control::PadDown, Action::MenuDown},
    {Control::Left, Action::MenuLeft}, {Control::A, Action::MenuLeft}, {Control::PadLeft, Action::MenuLeft},
    {Control::Right, Action::MenuRight}, {Control::D, Action::MenuRight}, {Control::PadRight, Action::MenuRight},
    {Control::WheelUp, Action::MenuUp}, {Control::WheelDown, Action::MenuDown},
    {Control::Space, Action::Confirm}, {Control::Enter, Action::Confirm}, {Control::NumEnter, Action::Confirm},
    {Control::PadA, Action::Confirm},
    {Control::Escape, Action::Cancel}, {Control::Backspace, Action::Cancel}, {Control::PadB, Action::Cancel},
});

constexpr auto kPlayBindings = std::to_array<Binding>({
    {Control::F, Action::CycleLight}, {Control::PadX, Action::CycleLight},
    {Control::WheelUp, Action::BrightenLight}, {Control::PadRightBumper, Action::BrightenLight},
    {Control::WheelDown, Action::DimLight}, {Control::PadLeftBumper, Action::DimLight},
    {Control::R, Action::Crank}, {Control::PadY, Action::Crank},
    {Control::Space, Action::Wait}, {Control::Period, Action::Wait}, {Control::Num5, Action::Wait},
    {Control::PadA, Action::Wait},
    {Control::M, Action::ToggleMap}, {Control::Tab, Action::ToggleMap}, {Control::PadBack, Action::ToggleMap},
    {Control::F3, Action::ToggleSpeed},
    {Control::Escape, Action::Pause},
});

constexpr auto kFirstPersonBindings = std::to_array<Binding>({
    {Control::Up, Action::Forward}, {Control::PadUp, Action::Forward},
    {Control::Down, Action::Back}, {Control::PadDown, Action::Back},
    {Control::Left, Action::TurnLeft}, {Control::PadLeft, Action::TurnLeft},
    {Control::Right, Action::TurnRight}, {Control::PadRight, Action::TurnRight},
});

constexpr auto kMapBindings = std::to_array<Binding>({
    {Control::Up, Action::North}, {Control::PadUp, Action::North},
    {Control::Down, Action::South}, {Control::PadDown, Action::South},
    {Control::Left, Action::West}, {Control::PadLeft, Action::West},
    {Control::Right, Action::East}, {Control::PadRight, Action::East},
    {Control::Num7, Action::NorthWest}, {Control::Num8, Action::North}, {Control::Num9, Action::NorthEast},
    {Control::Num4, Action::West},                                      {Control::Num6, Action::East},
    {Control::Num1, Action::SouthWest}, {Control::Num2, Action::South}, {Control::Num3, Action::SouthEast},
});

constexpr auto kGazeLetters = std::to_array<Binding>({
    {Control::Q, Action::TurnLeft}, {Control::W, Action::Forward}, {Control::E, Action::TurnRight},
    {Control::A, Action::StepLeft}, {Control::S, Action::Back},    {Control::D, Action::StepRight},
});

constexpr auto kCompassLetters = std::to_array<Binding>({
    {Control::Q, Action::NorthWest}, {Control::W, Action::North}, {Control::E, Action::NorthEast},
    {Control::A, Action::West},                                   {Control::D, Action::East},
    {Control::Z, Action::SouthWest}, {Control::X, Action::South}, {Control::C, Action::SouthEast},
});
// clang-format on

}  // namespace

std::vector<Binding> bindings_for(Keymap keymap, InputContext context) {
    std::vector<Binding> bindings(kEverywhereBindings.begin(), kEverywhereBindings.end());
    const auto add = [&](std::span<const Binding> more) {
        for (const Binding& binding : more) bindings.push_back(binding);
    };
    if (context == InputContext::Menu) {
        add(kMenuBindings);
        return bindings;
    }

    if (keymap == Keymap::Modern && context == InputContext::FirstPerson) {
        add(kGazeLetters);
    } else {
        bindings.push_back({Control::S, keymap == Keymap::Original ? Action::CycleLight : Action::South});
        add(kCompassLetters);
    }
    add(kPlayBindings);
    if (context == InputContext::Map) {
        add(kMapBindings);
    } else {
        add(kFirstPersonBindings);
    }
    return bindings;
}

std::optional<Action> bound_action(Keymap keymap, InputContext context, Control control) {
    for (const Binding& binding : bindings_for(keymap, context)) {
        if (binding.control == control) return binding.action;
    }
    return std::nullopt;
}

}  // namespace shadowlight
