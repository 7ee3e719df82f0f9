// Where the game's files are.
#pragma once

#include <filesystem>
#include <optional>

namespace shadowlight::platform {

// The folder that holds assets/, shaders/ and fonts/: share/shadowlight beside the executable, or one folder up from
// it. Throws if it is in neither place.
std::filesystem::path data_folder();
std::filesystem::path data_folder_near(const std::filesystem::path& executable);

// The player's own folders, which may not exist yet. Both throw if the player has no home folder.
std::filesystem::path settings_folder();
std::filesystem::path player_data_folder();

// ~/.rlg327, where that game keeps its dungeons. It may not exist yet. Nothing if the player has no home folder.
std::optional<std::filesystem::path> dungeon_folder();

}  // namespace shadowlight::platform
