// Room templates: .room files, in the grammar of .cave files, which docs/map-format.md describes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "levels/room_template.hpp"
#include "rules/mode.hpp"

namespace shadowlight::files {

inline constexpr std::string_view kRoomExtension = ".room";

// The .room files of a folder, by name. None if there is no such folder.
std::vector<std::filesystem::path> list_rooms(const std::filesystem::path& folder);

// Both throw FileError. The second also refuses a room that has a flaw, or a sign that the mode lacks.
levels::RoomTemplate read_room(const std::filesystem::path& path);
levels::RoomTemplate read_room_for(const rules::Mode& mode, const std::filesystem::path& path);

// Adds the folder's rooms to each plant of the mode, as the player's own. Returns why, for each that is left out.
std::vector<std::string> add_user_rooms(rules::Mode& mode, const std::filesystem::path& folder);

}  // namespace shadowlight::files
