// Where the game's files are.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace shadowlight::platform {

// The folder that holds assets/, shaders/ and fonts/: share/shadowlight beside the executable, or one folder up from
// it. Throws if it is in neither place.
std::filesystem::path data_folder();
std::filesystem::path data_folder_near(const std::filesystem::path& executable);

// The game's data folder, and then the player's mods folder if there is one. The two are laid out alike.
std::vector<std::filesystem::path> data_folders();
// The mods folder's file or folder of this name, such as "assets/modes/escape.toml". Failing that it is the game's,
// whether or not that exists.
std::filesystem::path find_data(const std::filesystem::path& name);
// The files and folders in a folder such as "assets/modes", in order of name, without hidden ones. A mod's takes the
// place of the game's of the same name.
std::vector<std::filesystem::path> list_data(const std::filesystem::path& folder);

// The player's own folders, which may not exist yet. Both throw if the player has no home folder.
std::filesystem::path settings_folder();
std::filesystem::path player_data_folder();

// ~/.rlg327, where that game keeps its dungeons. It may not exist yet. Nothing if the player has no home folder.
std::optional<std::filesystem::path> dungeon_folder();

}  // namespace shadowlight::platform
