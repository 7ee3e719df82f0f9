#include "settings/action_table.hpp"

#include <algorithm>

namespace shadowlight {

std::span<const Bindable> action_table() {
    using enum Control;
    using Scope = ActionScope;
    // clang-format off
    static const std::vector<Bindable> table{
        {Action::Forward, Scope::FirstPerson, "forward", "Step forward", {W, Up, PadUp}},
        {Action::Back, Scope::FirstPerson, "back", "Step back", {S, Down, PadDown}},
        {Action::StepLeft, Scope::FirstPerson, "step_left", "Step left", {A}},
        {Action::StepRight, Scope::FirstPerson, "step_right", "Step right", {D}},
        {Action::TurnLeft, Scope::FirstPerson, "turn_left", "Turn left", {Q, Left, PadLeft}},
        {Action::TurnRight, Scope::FirstPerson, "turn_right", "Turn right", {E, Right, PadRight}},

        {Action::CycleLight, Scope::Play, "flashlight", "Flashlight", {F, PadX}},
        {Action::BrightenLight, Scope::Play, "brighter", "Brighter", {WheelUp, PadRightBumper}},
        {Action::DimLight, Scope::Play, "dimmer", "Dimmer", {WheelDown, PadLeftBumper}},
        {Action::Crank, Scope::Play, "crank", "Crank", {R, PadY}},
        {Action::Wait, Scope::Play, "wait", "Wait", {Space, Period, Num5, PadA}},
        {Action::Shoot, Scope::Play, "shoot", "Shoot", {MouseRight, G, PadLeftTrigger}, true},
        {Action::NextDefence, Scope::Play, "next_defence", "Next defence", {T, PadRightStick}, true},
        {Action::Inventory, Scope::Play, "inventory", "Inventory", {I, PadB}, true},
        {Action::ToggleMap, Scope::Play, "map", "Map", {M, Tab, PadBack}},
        {Action::Pause, Scope::Play, "pause", "Pause", {Escape, MouseMiddle, PadStart}},
        {Action::ToggleSpeed, Scope::Play, "frame_rate", "Frame rate", {F3}},

        {Action::North, Scope::Map, "north", "North", {W, Up, Num8, PadUp}},
        {Action::South, Scope::Map, "south", "South", {S, X, Down, Num2, PadDown}},
        {Action::West, Scope::Map, "west", "West", {A, Left, Num4, PadLeft}},
        {Action::East, Scope::Map, "east", "East", {D, Right, Num6, PadRight}},
        {Action::NorthWest, Scope::Map, "north_west", "North-west", {Q, Num7}},
        {Action::NorthEast, Scope::Map, "north_east", "North-east", {E, Num9}},
        {Action::SouthWest, Scope::Map, "south_west", "South-west", {Z, Num1}},
        {Action::SouthEast, Scope::Map, "south_east", "South-east", {C, Num3}},
        {Action::AimLeft, Scope::Map, "aim_left", "Aim left", {K}, true},
        {Action::AimRight, Scope::Map, "aim_right", "Aim right", {L}, true},

        {Action::Confirm, Scope::Menu, "choose", "Choose", {Space, Enter, NumEnter, PadA}},
        {Action::Cancel, Scope::Menu, "go_back", "Go back", {Escape, Backspace, MouseRight, PadB}},
        {Action::MenuUp, Scope::Menu, "menu_up", "Menu up", {Up, W, WheelUp, PadUp}},
        {Action::MenuDown, Scope::Menu, "menu_down", "Menu down", {Down, S, WheelDown, PadDown}},
        {Action::MenuLeft, Scope::Menu, "menu_left", "Menu left", {Left, A, PadLeft}},
        {Action::MenuRight, Scope::Menu, "menu_right", "Menu right", {Right, D, PadRight}},

        {Action::Help, Scope::Everywhere, "help", "Help", {H, F1}},
        {Action::Journal, Scope::Everywhere, "journal", "Journal", {J}},
        {Action::Screenshot, Scope::Everywhere, "screenshot", "Screenshot", {F12}},
    };
    // clang-format on
    return table;
}

const Bindable& bindable_of(Action action) { return *std::ranges::find(action_table(), action, &Bindable::action); }

}  // namespace shadowlight
