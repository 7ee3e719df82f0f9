// The editor's menus.
#pragma once

#include "ui/editor/filing.hpp"

namespace shadowlight {

// `try_draft` plays from the cursor. All that is given must outlive the page.
MenuPagePointer editor_menu_page(MenuNavigator& menus, Workbench& bench, Filing& filing,
                                 const std::function<void()>& try_draft);

// A heading over rows that scroll.
MenuPagePointer list_page(MenuNavigator& menus, std::string heading, std::function<std::vector<MenuRow>()> rows);

}  // namespace shadowlight
