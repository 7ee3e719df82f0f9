// Sets the brightness against a calibration picture.
#pragma once

#include "ui/menus/navigator.hpp"

namespace shadowlight::ui {

MenuPagePointer brightness_page(MenuNavigator& menus);

// True until the player has passed the check, or has set a brightness of their own accord.
bool needs_brightness_check(const MenuModel& menu_model);
// The same page on the way to a game, which it then begins.
MenuPagePointer brightness_check_page(MenuNavigator& menus, const NewGame& game);

}  // namespace shadowlight::ui
