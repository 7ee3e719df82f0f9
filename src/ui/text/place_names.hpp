#pragma once

#include <string>

#include "content/modes/story.hpp"
#include "rules/world.hpp"

namespace shadowlight::ui {

// Empty if the story has too few. A game with a boss ends in the story's last level, even if it is shorter.
std::string name_in_story(const content::Story& story, const rules::Mode& mode, int level_number);

// A drawn map's own title, or else the story's name for the level. May be empty.
std::string name_of_level(const rules::World& world, const content::Story& story);

// In capitals: "LEVEL 2 OF 3", and the name of the player's room.
std::string level_heading(const rules::World& world);
std::string room_heading(const rules::World& world);

// "N", "NE" and so on.
const std::string& compass_point(Direction direction);

}  // namespace shadowlight::ui
