// The editor's menus.
#pragma once

#include "editor/file_manager.hpp"

namespace shadowlight::editor {

// `start_playtest` plays from the cursor. All that is given must outlive the page.
ui::MenuPagePointer editor_menu_page(ui::MenuNavigator& menus, Workspace& workspace, FileManager& file_manager,
                                     const std::function<void()>& start_playtest);

// A heading over rows that scroll.
ui::MenuPagePointer list_page(ui::MenuNavigator& menus, std::string heading,
                              std::function<std::vector<ui::MenuRow>()> rows);

}  // namespace shadowlight::editor
