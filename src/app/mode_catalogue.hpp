// The modes that the game's data holds, and their stories. `data` is the folder that data_folder() gives.
#pragma once

#include <filesystem>

#include "ui/menus/menu_model.hpp"

namespace shadowlight::app {

// Both throw FileError. A mode that has no story file gets plain words.
rules::Mode load_mode(const std::filesystem::path& data, const std::string& name, const std::string& difficulty);
rules::Story load_story(const std::filesystem::path& data, const std::string& mode);

struct ModeCatalogue {
    std::vector<ui::ModeOption> offers;  // in the order of the menus
    std::vector<std::string> problems;   // for each mode left out: the file and the line that are at fault
};

ModeCatalogue read_catalogue(const std::filesystem::path& data);

// A save brings its own rules, and a file that is at fault in one difficulty may be sound in another.
std::vector<ui::ModeOption> with_mode_in_play(std::vector<ui::ModeOption> offers, const rules::Mode& mode,
                                              const rules::Story& story);

}  // namespace shadowlight::app
