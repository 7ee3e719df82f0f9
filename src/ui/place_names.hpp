#pragma once

#include <string>

#include "rules/story.hpp"
#include "rules/world.hpp"

namespace shadowlight {

// Empty if the story has too few. A descent that is shorter than the story still ends in its last level, with the boss.
std::string name_in_story(const Story& story, const Mode& mode, int level_number);

// A drawn map's own title, or else the story's name for the level. May be empty.
std::string name_of_level(const World& world, const Story& story);

// In capitals: "LEVEL 2 OF 3" or, in a plant, the name of the room.
std::string place_in_words(const World& world);

}  // namespace shadowlight
