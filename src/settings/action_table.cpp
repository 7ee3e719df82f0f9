#include "settings/action_table.hpp"

#include <algorithm>
#include <map>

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
        {Action::Shoot, Scope::Play, "shoot", "Shoot, throw", {MouseRight, G, PadLeftTrigger}, true},
        {Action::NextGear, Scope::Play, "next_defence", "Next defence, missile", {T, PadRightStick}, true},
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
        {Action::Quit, Scope::Everywhere, "quit", "Save and quit", {}, true},

        {Action::Strike, Scope::Fights, "strike", "Strike ahead", {MouseLeft, PadRightTrigger}, true},
        {Action::Descend, Scope::Fights, "stairs_down", "Stairs down", {Greater, PageDown}, true},
        {Action::Ascend, Scope::Fights, "stairs_up", "Stairs up", {Less, PageUp}, true},
        {Action::ListCreatures, Scope::Fights, "creatures", "List creatures", {B, PadLeftStick}, true},
        {Action::InspectCreature, Scope::Fights, "inspect_creature", "Inspect a creature", {V}, true},
        {Action::Leap, Scope::Fights, "leap", "Leap", {Space, PadA}, true},
        {Action::Sprint, Scope::Fights, "sprint", "Sprint", {LeftShift, RightShift, PadLeftStick}, true},

        {Action::Equipment, Scope::Objects, "equipment", "Equipment", {O}, true},
        {Action::Wear, Scope::Objects, "wear", "Wear", {Y}, true},
        {Action::TakeOff, Scope::Objects, "take_off", "Take off", {}, true},
        {Action::Drop, Scope::Objects, "drop", "Drop", {}, true},
        {Action::Destroy, Scope::Objects, "destroy", "Destroy", {}, true},
        {Action::Use, Scope::Objects, "use", "Use", {U}, true},
        {Action::Take, Scope::Objects, "take", "Take", {P}, true},
        {Action::InspectItem, Scope::Objects, "inspect_item", "Inspect an object", {}, true},
    };
    // clang-format on
    return table;
}

const Bindable& bindable_of(Action action) { return *std::ranges::find(action_table(), action, &Bindable::action); }

const std::vector<Control>* roguelike_keys_of(Action action) {
    using enum Control;
    // clang-format off
    static const std::map<Action, std::vector<Control>> keys{
        {Action::NorthWest, {Y, Control{'7'}, Num7}},
        {Action::North, {K, Control{'8'}, Num8, Up}},
        {Action::NorthEast, {U, Control{'9'}, Num9}},
        {Action::West, {H, Control{'4'}, Num4, Left}},
        {Action::East, {L, Control{'6'}, Num6, Right}},
        {Action::SouthWest, {B, Control{'1'}, Num1}},
        {Action::South, {J, Control{'2'}, Num2, Down}},
        {Action::SouthEast, {N, Control{'3'}, Num3}},
        {Action::Wait, {Period, Control{'5'}, Num5, Space}},
        {Action::AimLeft, {Control{'['}}},
        {Action::AimRight, {Control{']'}}},

        {Action::Shoot, {S, MouseRight}},
        {Action::NextGear, {P}},
        {Action::ListCreatures, {M}},
        {Action::InspectCreature, {shifted(L)}},

        {Action::Equipment, {E}},
        {Action::Wear, {W}},
        {Action::TakeOff, {T}},
        {Action::Drop, {D}},
        {Action::Destroy, {X}},
        {Action::Use, {A}},
        {Action::Take, {G, Comma}},
        {Action::InspectItem, {shifted(I)}},

        {Action::ToggleMap, {Tab}},
        {Action::Help, {Question, F1}},
        {Action::Journal, {shifted(J)}},
        {Action::Quit, {shifted(Q)}},

        {Action::MenuUp, {Up, K, WheelUp}},
        {Action::MenuDown, {Down, J, WheelDown}},
        {Action::MenuLeft, {Left, H}},
        {Action::MenuRight, {Right, L}},
    };
    // clang-format on
    const auto found = keys.find(action);
    return found != keys.end() ? &found->second : nullptr;
}

}  // namespace shadowlight
