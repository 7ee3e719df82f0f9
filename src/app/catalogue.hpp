// The modes that the game's data holds, and their stories. `data` is the folder that data_folder() gives.
#pragma once

#include <filesystem>

#include "ui/menus/lobby.hpp"

namespace shadowlight {

// Both throw FileError. A mode that has no story file gets plain words.
Mode load_mode(const std::filesystem::path& data, const std::string& name, const std::string& difficulty);
Story load_story(const std::filesystem::path& data, const std::string& mode);

struct Catalogue {
    std::vector<ModeOffer> offers;      // in the order of the menus
    std::vector<std::string> troubles;  // for each mode left out: the file and the line that are at fault
};

Catalogue read_catalogue(const std::filesystem::path& data);

// A save brings its own rules, and a file that is at fault in one difficulty may be sound in another.
std::vector<ModeOffer> with_mode_in_play(std::vector<ModeOffer> offers, const Mode& mode, const Story& story);

}  // namespace shadowlight
