// The pages under Settings. All their rows come from the setting table and the action table.
#pragma once

#include "settings/setting_table.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight {

// With its calibration picture.
MenuPagePointer brightness_page(MenuNavigator& menus);
// What each action is bound to on one device.
MenuPagePointer bindings_page(MenuNavigator& menus, InputDevice device);
// Waits for a control to put in one of an action's places.
MenuPagePointer capture_page(MenuNavigator& menus, Action action, InputDevice device, std::size_t place);

MenuRow setting_row(MenuNavigator& menus, const Setting& setting);
// Asks first. `what` ends the sentence "Puts back the usual ...".
MenuRow reset_row(MenuNavigator& menus, const std::string& what, const std::function<void(Settings&)>& reset);

}  // namespace shadowlight
