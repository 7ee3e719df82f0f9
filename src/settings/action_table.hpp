// The actions that can be bound, their default controls, and what each control does.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "settings/control.hpp"

namespace shadowlight {

// Where an action means something. Fights and Objects are parts of Play, under headings of their own.
enum class ActionScope : std::uint8_t { FirstPerson, Play, Map, Everywhere, Menu, Fights, Objects };

// One action that can be bound, as the settings file and the menus know it.
struct Bindable {
    Action action;
    ActionScope scope;
    std::string_view name;
    std::string_view label;
    std::vector<Control> usual;  // keys and buttons alike, in the modern keymap
    bool gives_way = false;  // it came after settings files did, so goes without any control that one has put to use
};

// Of two actions that share a control, the earlier is the one that it does.
std::span<const Bindable> action_table();

const Bindable& bindable_of(Action action);

// The action whose control this one may have too, with no clash, and takes over in a mode that has a use for it.
constexpr std::optional<Action> host_of(Action action) {
    if (action == Action::Leap) return Action::Wait;
    if (action == Action::Sprint) return Action::ListCreatures;
    return std::nullopt;
}

// The keys that the roguelike keymap gives the action in place of its usual ones. Null if it keeps those.
const std::vector<Control>* roguelike_keys_of(Action action);

}  // namespace shadowlight
