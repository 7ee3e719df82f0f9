// The pages that begin or continue a game, and the rows that they share with others.
#pragma once

#include "ui/menus/navigator.hpp"

namespace shadowlight {

// Both change `game`, which must outlive the row, and keep its difficulty one that its mode has.
MenuRow mode_row(const Lobby& lobby, NewGame& game);
MenuRow difficulty_row(const Lobby& lobby, NewGame& game);

// Choosing a map that was made for another mode chooses that mode too.
MenuRow map_row(const Lobby& lobby, NewGame& game);
MenuRow own_rooms_row(Lobby& lobby);

// Asks first if an unfinished game would be put by.
MenuRow begin_row(MenuNavigator& menus, std::string label, const NewGame& game, std::string note = {});

// In the mode that was last chosen or played.
MenuRow todays_row(MenuNavigator& menus);

MenuRow request_row(MenuNavigator& menus, std::string label, const Request& request, std::string note = {});

}  // namespace shadowlight
