// The modes of the game and of the player's mods, and their stories.
#pragma once

#include <filesystem>

#include "ui/menus/menu_model.hpp"

namespace shadowlight::app {

// Both throw FileError. A mode that has no story file gets plain words.
rules::Mode load_mode(const std::string& name, const std::string& difficulty);
content::Story load_story(const std::string& mode);

// Reads the words and the table of events, so that a mistake in a mod is told before play begins. Throws FileError.
void check_presentation_data();

struct ModeCatalogue {
    std::vector<ui::ModeOption> offers;  // in the order of the menus
    std::vector<std::string> problems;   // for each mode left out: the file and the line that are at fault
};

ModeCatalogue read_catalogue();

// A save brings its own rules, and a file that is at fault in one difficulty may be sound in another.
std::vector<ui::ModeOption> with_mode_in_play(std::vector<ui::ModeOption> offers, const rules::Mode& mode,
                                              const content::Story& story);

}  // namespace shadowlight::app
