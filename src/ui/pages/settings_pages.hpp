// The pages under Settings. All their rows come from the setting table and the action table.
#pragma once

#include "settings/setting_table.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight::ui {

// What each action is bound to on one device.
MenuPagePointer bindings_page(MenuNavigator& menus, settings::InputDevice device);
// Waits for a control to put in one of an action's places.
MenuPagePointer capture_page(MenuNavigator& menus, settings::Action action, settings::InputDevice device,
                             std::size_t place);

MenuRow setting_row(MenuNavigator& menus, const settings::Setting& setting);
// Asks first. `note` says what is put back.
MenuRow reset_row(MenuNavigator& menus, const std::string& note, const std::function<void(settings::Settings&)>& reset);

}  // namespace shadowlight::ui
