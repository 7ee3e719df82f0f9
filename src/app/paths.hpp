// Where the game's files are.
#pragma once

#include <filesystem>

namespace shadowlight {

// The folder that holds assets/, shaders/ and fonts/: share/shadowlight beside the executable, or one folder up from
// it. Throws if it is in neither place.
std::filesystem::path data_folder();
std::filesystem::path data_folder_near(const std::filesystem::path& executable);

// The player's own folders, which may not exist yet. Both throw if the player has no home folder.
std::filesystem::path settings_folder();
std::filesystem::path player_data_folder();

}  // namespace shadowlight
