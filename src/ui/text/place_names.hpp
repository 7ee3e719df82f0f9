#pragma once

#include <string>

#include "rules/story.hpp"
#include "rules/world.hpp"

namespace shadowlight::ui {

// Empty if the story has too few. A descent that is shorter than the story still ends in its last level, with the boss.
std::string name_in_story(const rules::Story& story, const rules::Mode& mode, int level_number);

// A drawn map's own title, or else the story's name for the level. May be empty.
std::string name_of_level(const rules::World& world, const rules::Story& story);

// In capitals: "LEVEL 2 OF 3" or, in a plant, the name of the room.
std::string place_text(const rules::World& world);

}  // namespace shadowlight::ui
